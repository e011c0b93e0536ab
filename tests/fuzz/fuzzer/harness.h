#pragma once

#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::fuzz {

/// Aborts unless it holds, so that libFuzzer keeps the input.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

/// Whether there is a value. An error must have words.
template <class T>
bool succeeded(const Result<T>& result)
{
    require(result || !result.error().text().english().empty(), "an error says something");
    return result.has_value();
}

/// This process's own folder.
const Path& scratchFolder();
Path writeScratch(const Path& name, std::string_view bytes);

bool isUtf8(std::string_view text);

/// Words a report as the front ends do. Tables are lazy, so their first and last rows are asked for.
void show(const present::Report& report);
void show(const text::JsonOut& json);

} // namespace ks::fuzz
