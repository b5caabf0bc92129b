#pragma once

#include <string_view>

#include <csv.h>

// For the core's own readers: this header needs libcsv.
namespace bayeside {

// Calls `sink.addCell(text)` and `sink.endRow()`, the latter for empty rows too, so that rows count as in a
// spreadsheet.
template <typename Sink> class CsvParser {
public:
  CsvParser(char separator, Sink& sink) : sink_(sink) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  // With link-time inlining, a copy that no stored byte can alias stays in registers, and its constants fold away.
  [[gnu::flatten]] void read(std::string_view piece) {
    csv_parser parser = parser_;
    parser.options = CSV_REPALL_NL;
    parser.quote_char = CSV_QUOTE;
    parser.blk_size = bufferStep;
    parser.is_space = parser.is_term = nullptr;
    csv_parse(&parser, piece.data(), piece.size(), onCell, onRow, this);
    parser_ = parser;
  }

  // False if a quote was left open.
  bool finish() {
    // Strictness from the start would also refuse the quote in 5'10".
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(&parser_, onCell, onRow, this) == 0;
  }

  // A little more than the longest cell so far.
  std::size_t bufferSize() { return csv_get_buffer_size(&parser_); }

private:
  static constexpr std::size_t bufferStep = 32'768;

  [[gnu::always_inline]] static void onCell(void* text, std::size_t size, void* self) {
    auto& parser = *static_cast<CsvParser*>(self);
    parser.lastEnd_ = 0;
    parser.sink_.addCell({static_cast<const char*>(text), size});
  }

  static void onRow(int end, void* self) {
    auto& parser = *static_cast<CsvParser*>(self);
    // libcsv reports both halves of CRLF.
    if (end != '\n' || parser.lastEnd_ != '\r') parser.sink_.endRow();
    parser.lastEnd_ = end;
  }

  csv_parser parser_{};
  Sink& sink_;
  int lastEnd_ = 0;
};

} // namespace bayeside
