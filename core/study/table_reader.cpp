#include "core/study/table_reader.hpp"

#include <algorithm>
#include <cstring>

#include "core/base/csv_parser.hpp"
#include "core/base/strings.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr std::size_t startSize = 250'000;
constexpr std::size_t pieceSize = 65'536;
constexpr std::size_t longestCell = 1'000'000;
// No file within the limit has more, unless its rows stop short of its header.
constexpr auto mostCells = static_cast<std::size_t>(largestPatientFile);

bool hasUndecoded(std::string_view text) {
  // UTF-16 without a byte-order mark decodes without complaint, with a zero beside each digit.
  using namespace std::string_view_literals;
  return text.contains("\uFFFD") || text.substr(0, pieceSize / 16).contains("\0\n\0"sv);
}

} // namespace

class TableReader::Filler {
public:
  explicit Filler(const TableShape& shape)
      : separator_(shape.separator), rowsAbove_(shape.rowsAbove), writers_(shape.headings.size()),
        parser_(shape.separator, *this) {
    table_.notes = shape.notes;
    for (const Heading& heading : shape.headings) table_.columns.push_back({heading});
  }

  const std::optional<Error>& read(std::string_view text) {
    table_.hasUndecoded = table_.hasUndecoded || hasUndecoded(text);
    for (std::size_t start = 0; start < text.size() && !error_; start += pieceSize) {
      parser_.read(text.substr(start, pieceSize));
      // A cell that never ends must not fill the memory.
      if (parser_.bufferSize() > 2 * longestCell) refuseLongCell();
    }
    return error_;
  }

  Expected<PatientTable> finish() {
    if (!parser_.finish()) fail(Str::quoteLeftOpen);
    if (!error_ && table_.rowCount % rowsInBlock != 0) endBlock();
    if (error_) return std::unexpected(*error_);
    return std::move(table_);
  }

  // Empty cells wait for a filled one, since a row of nothing else is no patient.
  void addCell(std::string_view cell) {
    const std::size_t column = seen_++;
    if (cell.empty() || fileRows_ < rowsAbove_) return;
    if (column >= writers_.size()) {
      fail(Str::tooManyCells, std::to_string(writers_.size()));
      return;
    }
    if (mayHoldRows(cell)) checkLongCell(cell);
    if (written_ < column) fillUpTo(column);
    writers_[written_++].add(cell);
  }

  void endRow() {
    if (written_ == 1 && isNote()) {
      writers_.front().rewind(rowStart_);
      ++table_.notes;
    } else if (written_ > 0 && !error_) {
      endPatient();
    }
    ++fileRows_;
    seen_ = written_ = 0;
    rowStart_ = writers_.front().used();
  }

private:
  void fail(Str reason, const std::string& detail = {}, ErrorCode code = ErrorCode::invalidInput) {
    if (!error_) error_ = {code, say(reason, {countText(fileRows_ + 1), detail})};
  }

  void refuseLongCell() { fail(Str::cellTooLong, countText(longestCell), ErrorCode::tooLarge); }

  void checkLongCell(std::string_view cell) {
    if (holdsRows(cell)) fail(Str::quoteSwallowsRows);
    if (cell.size() > longestCell) refuseLongCell();
  }

  // Spares the short cells, which are nearly all.
  bool mayHoldRows(std::string_view cell) const {
    constexpr std::size_t longestUsual = 24;
    return cell.size() > longestUsual || cell.front() == '\n' || cell.front() == '\r' || cell.front() == separator_;
  }

  // Two ditto marks, or two stray quotes, make one cell of all the patients between them.
  bool holdsRows(std::string_view cell) const {
    const auto lines = std::max(std::ranges::count(cell, '\n'), std::ranges::count(cell, '\r'));
    return lines > 0 && separator_ != ' ' && writers_.size() > 1 &&
           std::ranges::count(cell, separator_) >= lines * (std::ssize(writers_) - 1);
  }

  void fillUpTo(std::size_t column) {
    while (written_ < column) writers_[written_++].add({});
  }

  // A comment, a code fence or a footnote, alone in its row.
  bool isNote() const {
    const std::string_view text = writers_.front().since(rowStart_ + 1);
    const bool isSentence = text.contains(' ') && (seen_ == 1 || writers_.size() > 2);
    return writers_.size() > 1 && (isSentence || text.starts_with("# ") || text.starts_with("```"));
  }

  void endPatient() {
    if (written_ < writers_.size()) fillUpTo(writers_.size());
    if (const std::size_t offset = fileRows_ - table_.rowCount; offset != std::exchange(offset_, offset))
      table_.offsets.push_back({table_.rowCount, offset});
    if (++table_.rowCount % rowsInBlock == 0) endBlock();
  }

  void endBlock() {
    for (std::size_t column = 0; column < writers_.size(); ++column)
      table_.columns[column].blocks.push_back(writers_[column].take());
    if (table_.rowCount > mostCells / writers_.size())
      fail(Str::tooManyCellsInAll, countText(largestPatientFile), ErrorCode::tooLarge);
  }

  PatientTable table_;
  std::optional<Error> error_;
  char separator_;
  std::size_t rowsAbove_;
  std::size_t fileRows_ = 0;
  std::size_t offset_ = 0;
  // Of the row being read: its cells so far, how many of them are stored, and where the first is.
  std::size_t seen_ = 0;
  std::size_t written_ = 0;
  std::size_t rowStart_ = 0;
  std::vector<BlockWriter> writers_;
  CsvParser<Filler> parser_;
};

Expected<void> checkFileSize(double bytes) {
  if (bytes <= largestPatientFile) return {};
  return failure(ErrorCode::tooLarge, say(Str::fileTooLarge, {countText(largestPatientFile / 1e6)}));
}

TableReader::TableReader() = default;
TableReader::~TableReader() = default;

void TableReader::begin(bool isWhole) {
  const std::string start = std::move(start_);
  constexpr std::string_view byteOrderMark = "\uFEFF";
  const std::string_view text =
      std::string_view(start).substr(start.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
  const auto shape = shapeOf(text, isWhole);
  if (shape) filler_ = std::make_unique<Filler>(*shape);
  error_ = shape ? filler_->read(text) : shape.error();
}

bool TableReader::read(std::string_view piece) {
  if (!filler_ && !error_) {
    const std::string_view more = piece.substr(0, startSize - start_.size());
    start_ += more;
    piece.remove_prefix(more.size());
    if (!piece.empty()) begin(false);
  }
  if (filler_ && !error_) error_ = filler_->read(piece);
  return !error_;
}

Expected<PatientTable> TableReader::finish() {
  if (!filler_ && !error_) begin(true);
  if (error_) return std::unexpected(*error_);
  return filler_->finish();
}

Expected<PatientTable> readTable(std::string_view text) {
  return checkFileSize(static_cast<double>(text.size())).and_then([&] {
    TableReader reader;
    reader.read(text);
    return reader.finish();
  });
}

} // namespace bayeside
