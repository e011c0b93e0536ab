#pragma once

#include "widgets/page_type.h"

namespace ks {

PageType artifactPageType();
PageType folderPageType();
PageType payloadPageType();
PageType storeEditorPageType();
PageType diffPageType();

} // namespace ks
