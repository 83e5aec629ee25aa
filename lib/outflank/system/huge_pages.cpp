#include "outflank/system/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace outflank {
namespace {

constexpr std::size_t page_bytes = std::size_t{2} << 20;

}  // namespace

HugePages::HugePages(std::size_t bytes)
    : mapped_bytes_(bytes + 2 * page_bytes),
      mapping_(
          mmap(nullptr, mapped_bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      data_(mapping_) {
  if (mapping_ == MAP_FAILED) throw std::bad_alloc();
  std::size_t room = mapped_bytes_;
  std::align(page_bytes, bytes, data_, room);
#ifdef MADV_HUGEPAGE
  madvise(data_, room, MADV_HUGEPAGE);  // Only advice: small pages work too.
#endif
}

HugePages::~HugePages() {
  munmap(mapping_, mapped_bytes_);
}

}  // namespace outflank
