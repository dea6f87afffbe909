#pragma once

#include <ctime>

namespace foreshore::workbench {

// Counts this thread's processor time, so that other programs and the graphics driver do not show.
class Stopwatch {
 public:
  double seconds() const { return now() - start_; }

 private:
  static double now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
  }

  double start_ = now();
};

}  // namespace foreshore::workbench
