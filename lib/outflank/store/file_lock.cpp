#include "outflank/store/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace outflank {

FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_(open((std::filesystem::weakly_canonical(path).native() + ".lock").c_str(),
                       O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) == 0) return;
  const int cause = errno;
  if (descriptor_ >= 0) close(descriptor_);
  throw std::system_error(cause, std::generic_category(), "cannot lock " + path.string());
}

FileLock::~FileLock() {
  close(descriptor_);
}

}  // namespace outflank
