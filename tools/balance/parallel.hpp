#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace foreshore {

// Calls job(0) to job(count - 1), spread over the machine's cores, and waits for them all.
template <typename Job>
void inParallel(int count, const Job& job) {
  std::atomic<int> next = 0;
  std::vector<std::thread> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::thread& worker : workers) {
    worker = std::thread([&] {
      for (int index = next++; index < count; index = next++) {
        job(index);
      }
    });
  }
  for (std::thread& worker : workers) {
    worker.join();
  }
}

}  // namespace foreshore
