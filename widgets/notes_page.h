#pragma once

#include "widgets/page_type.h"

namespace ks {
PageType notesPageType();
}
