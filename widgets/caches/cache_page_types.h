#pragma once

#include "widgets/page_type.h"

namespace ks {

PageType cachePageType();
PageType comparePageType();
PageType pairsPageType();
PageType selectPageType();

} // namespace ks
