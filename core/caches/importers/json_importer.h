#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// A file that is one JSON document: for `atc --singleop`, a list of descriptors, or the JSON of compiled files.
const Importer& jsonImporter();

/// Whether it starts as JSON does, and not as a log line such as "[INFO]" or "[0] loading" does.
bool startsAsJson(std::string_view head);

} // namespace ks::caches
