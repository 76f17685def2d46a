#pragma once

#include "lib/base/document/document.h"

namespace recharm {

/// The start of a report. A table that is pasted elsewhere must still say that it is a what-if.
inline Document document_of(bool is_what_if) {
  Document document;
  if (is_what_if)
    document.paragraph({Span::strong("WHAT-IF: the model has other numbers than those printed.")});
  return document;
}

}  // namespace recharm
