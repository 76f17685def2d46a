/// \file
/// Tables of events or masses, from a file, from memory or from a format of one's own.
///
/// | For | Names |
/// |---|---|
/// | Giving a table | recharm::TableInput, recharm::ColumnsByName, recharm::Renames |
/// | A format of one's own | recharm::NamedColumns, recharm::TableRows, recharm::TakeRows, recharm::Finish, recharm::HeaderClue |
/// | ROOT and Parquet | recharm::set_table_formats(), recharm::TableFormats, recharm::TableFile, recharm::OrderedColumns, recharm::table_files() |
/// | Reading one | recharm::TableReader, recharm::any_of_names() |
#pragma once

#include "lib/base/columns/named_columns.h"
#include "lib/base/columns/table_files.h"
#include "lib/base/columns/table_reader.h"
