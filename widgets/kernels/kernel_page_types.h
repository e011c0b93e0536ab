#pragma once

#include "widgets/page_type.h"

namespace ks {

PageType libraryPageType();
PageType capturePageType();
PageType sourcePageType();
PageType launchPageType();
PageType tuningProblemPageType();
PageType profilePageType();
PageType tuningPageType();
PageType tunerTablePageType();
PageType doctorPageType();
PageType diagnosisPageType();

} // namespace ks
