#include "run/run.hpp"

#include <mutex>
#include <utility>
#include <vector>

#include "run/answerer.hpp"

namespace sudoku::run {
namespace {

struct JobMemory {
  Block block;
  std::vector<Draft> drafts;
};

/// Hands the same memory out again and again, since fresh memory costs a page fault every 4 KB.
class MemoryPool {
 public:
  std::unique_ptr<JobMemory> take() {
    const std::lock_guard lock(mutex_);
    if (free_.empty()) return std::make_unique<JobMemory>();
    std::unique_ptr<JobMemory> memory = std::move(free_.back());
    free_.pop_back();
    return memory;
  }

  void give_back(std::unique_ptr<JobMemory> memory) {
    const std::lock_guard lock(mutex_);
    free_.push_back(std::move(memory));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<JobMemory>> free_;
};

/// The block's batch goes through its stages first. In the last stage, threads claim rows a draft
/// at a time.
class BlockJob final : public Job {
 public:
  /// `failure` is what the source threw after the block's last row, if anything.
  BlockJob(std::unique_ptr<JobMemory> memory, MemoryPool& pool, Transcript& transcript,
           std::exception_ptr failure)
      : memory_(std::move(memory)),
        block_(memory_->block),
        pool_(pool),
        transcript_(transcript),
        failure_(std::move(failure)),  // NOLINT(bugprone-throw-keyword-missing): it is kept
        is_solving_(block_.batch().size() > 0 && block_.batch().begin_next_stage()),
        is_answered_ahead_(block_.task().answering == Answering::ahead_on_any_thread),
        // Only quick rows come in such numbers. Slow ones must be shared out finely.
        rows_per_draft_(block_.size() >= 512 ? 512 : 1 + block_.size() / 64),
        rows_(block_.size()) {
    const std::size_t drafts = (block_.size() + rows_per_draft_ - 1) / rows_per_draft_;
    if (memory_->drafts.size() < drafts) memory_->drafts.resize(drafts);
  }

  void work(unsigned threads) override {
    if (is_solving_) return block_.batch().work(threads);
    if (!is_answered_ahead_) return;
    Answerer answerer(block_, transcript_, block_.size() == 1 ? threads : 1);
    for (IndexRange rows{}; !(rows = rows_.claim(rows_per_draft_)).empty();)
      answerer.answer(rows, memory_->drafts[rows.begin / rows_per_draft_]);
  }

  bool wants_help() const override {
    return is_solving_ ? block_.batch().wants_help() : block_.size() > 1;
  }

  bool begin_next_stage() override {
    if (!is_solving_) return false;
    is_solving_ = block_.batch().begin_next_stage();
    return true;
  }

  void deliver() override {
    for (std::size_t first = 0; first < block_.size(); first += rows_per_draft_) {
      Draft& draft = memory_->drafts[first / rows_per_draft_];
      if (!is_answered_ahead_) {
        Answerer(block_, transcript_, block_.plan().search.threads)
            .answer(rows_.claim(rows_per_draft_), draft);
      }
      transcript_.add(draft);
    }
    transcript_.totals().puzzles += block_.size();
    transcript_.totals().guesses += block_.batch().bulk_effort().guesses;
    if (block_.size() > 0) transcript_.reach(block_.last_line());
    if (block_.complaint) transcript_.complain(*block_.complaint);
    if (failure_) std::rethrow_exception(failure_);
    pool_.give_back(std::move(memory_));
  }

 private:
  std::unique_ptr<JobMemory> memory_;
  Block& block_;
  MemoryPool& pool_;
  Transcript& transcript_;
  std::exception_ptr failure_;
  bool is_solving_;
  bool is_answered_ahead_;
  std::size_t rows_per_draft_;
  Cursor rows_;
};

/// Cuts the rows of a source into jobs.
class Feed {
 public:
  Feed(const Task& task, const Source& source) : task_(task), source_(source) {}

  std::unique_ptr<Job> operator()(const Plan& plan, Transcript& transcript) {
    if (flow_ == Flow::end) return nullptr;
    std::unique_ptr<JobMemory> memory = pool_.take();
    Block& block = memory->block;
    block.reset(task_, plan, next_number_, lines_for_a_job());
    const auto is_empty = [&] { return block.size() == 0 && !block.complaint; };
    std::exception_ptr failure;
    try {
      do {
        flow_ = source_(block);
      } while (flow_ == Flow::more ? !block.is_full() : flow_ == Flow::pause && is_empty());
    } catch (...) {
      failure = std::current_exception();
      flow_ = Flow::end;
    }
    if (is_empty() && !failure) return nullptr;
    next_number_ += block.size();
    return std::make_unique<BlockJob>(std::move(memory), pool_, transcript, failure);
  }

 private:
  /// Vector lanes stand idle at the end of each job, so large jobs are better. But touching their
  /// memory for the first time would be much of a very short run, and where puzzles are easy, jobs
  /// that stay in the cache win.
  std::size_t lines_for_a_job() const {
    const auto elapsed = Clock::now() - started_;
    const bool are_hard = next_number_ > 1 && elapsed / next_number_ > std::chrono::microseconds(2);
    if (are_hard) return 8192;
    return elapsed < std::chrono::milliseconds(6) ? 512 : 4096;
  }

  const Task& task_;
  const Source& source_;
  Clock::time_point started_ = Clock::now();
  MemoryPool pool_;
  Flow flow_ = Flow::more;
  std::uint64_t next_number_ = 1;
};

}  // namespace

Totals run_jobs(const JobMaker& next_job, Plan plan, Destination& destination) {
  std::atomic<bool> abandoned = false;
  const StopSignal outer = plan.time_limit.shared;
  plan.time_limit.shared = StopSignal(outer, abandoned);
  Transcript transcript(destination, plan.content, plan.style);
  run_pipeline([&] { return next_job(plan, transcript); }, plan.search.threads, abandoned);
  transcript.finish();
  return transcript.totals();
}

Totals answer_all(const Task& task, const Source& source, const Plan& plan,
                  Destination& destination) {
  Feed feed(task, source);
  return run_jobs(std::ref(feed), plan, destination);
}

Totals answer_all(const Task& task, std::span<const Input> inputs, const Plan& plan,
                  Destination& destination) {
  EachInput source(inputs, plan.reading);
  return answer_all(task, std::ref(source), plan, destination);
}

}  // namespace sudoku::run
