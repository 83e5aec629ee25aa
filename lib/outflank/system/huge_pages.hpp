#pragma once

#include <cstddef>

namespace outflank {

/// Zeroed memory, in huge pages where the system has them. A page costs nothing until it is used.
class HugePages {
public:
  /// Throws std::bad_alloc if the system refuses.
  explicit HugePages(std::size_t bytes);
  ~HugePages();
  HugePages(const HugePages&) = delete;
  HugePages& operator=(const HugePages&) = delete;

  void* data() const { return data_; }

private:
  std::size_t mapped_bytes_;
  void* mapping_;
  void* data_;
};

}  // namespace outflank
