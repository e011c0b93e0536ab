#pragma once

#include "widgets/page_type.h"

namespace ks {

PageType hotspotsPageType();
PageType logPageType();
PageType faultsPageType();

} // namespace ks
