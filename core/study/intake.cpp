#include "core/study/intake.hpp"

#include "core/base/strings.hpp"

namespace bayeside {

double Intake::advance() {
  if (!table_) table_ = reader_.finish();
  if (!*table_) return 1;
  const PatientTable& table = **table_;
  const std::size_t blocks = table.blockCount() * table.columns.size();
  if (blocksDone_ == blocks) return 1;
  profiles_.resize(table.columns.size());
  const std::size_t index = blocksDone_ / table.blockCount();
  const Column& column = table.columns[index];
  profiles_[index].add(column.blocks[blocksDone_++ % table.blockCount()], column.decimalMark);
  return static_cast<double>(blocksDone_) / static_cast<double>(blocks);
}

Expected<std::shared_ptr<const Cohort>> Intake::finish() {
  while (advance() < 1) {
  }
  return std::move(table_)
      .value_or(PatientTable{})
      .and_then([&](PatientTable table) -> Expected<std::shared_ptr<const Cohort>> {
        if (table.rowCount == 0) return invalid(say(Str::fileHasNoPatients));
        return std::make_shared<const Cohort>(std::move(name_), std::move(table), std::move(profiles_));
      });
}

} // namespace bayeside
