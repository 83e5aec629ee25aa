#include "outflank/system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "outflank/system/atomic_file.hpp"

namespace outflank {

FileLock::FileLock(const std::filesystem::path& path, IfBusy if_busy) : lock_(end_of_links(path)) {
  // A device or pipe is never read back.
  if (std::error_code missing; exists(path, missing) && !is_regular_file(path, missing)) return;
  lock_.replace_filename('.' + lock_.filename().string() + ".lock");
  // The last holder removes the lock's file, so one that was waited for may no longer be the lock.
  for (struct stat status{};
       descriptor_ < 0 || (fstat(descriptor_, &status) == 0 && status.st_nlink == 0);) {
    if (descriptor_ >= 0) close(descriptor_);
    descriptor_ = open(lock_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0)
      throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    // Some network file systems have no locks, and that need not stop the work.
    if (flock(descriptor_, if_busy == IfBusy::wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ||
        errno == ENOLCK || errno == ENOTSUP)
      continue;
    const int cause = errno;
    close(descriptor_);
    throw std::system_error(cause == EWOULDBLOCK ? EBUSY : cause, std::generic_category(),
                            path.string() + " is in use by another run; wait for that to end");
  }
}

FileLock::~FileLock() {
  if (descriptor_ < 0) return;
  unlink(lock_.c_str());
  close(descriptor_);
}

}  // namespace outflank
