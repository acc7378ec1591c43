#include "tests/support/Fault.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

namespace {

thread_local int stepsLeft = 0;
thread_local bool faultKills = false;

template <class Call>
long unlessItIsTheFault(const Call& call) {
    if (std::exchange(stepsLeft, std::max(stepsLeft - 1, 0)) != 1) {
        return call();
    }
    if (faultKills) {
        std::raise(SIGKILL);
    }
    errno = ENOSPC;
    return -1;
}

} // namespace

// A program's own definitions stand in front of the C library's, for Qt and the standard library too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" ssize_t write(int file, const void* bytes, size_t count) {
    struct stat status{};
    const auto writeSome = [&](size_t some) { return syscall(SYS_write, file, bytes, some); };
    if (stepsLeft == 0 || file <= STDERR_FILENO || fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return writeSome(count);
    }
    if (stepsLeft == 1) {
        writeSome(count / 2);
    }
    return unlessItIsTheFault([&] { return writeSome(count); });
}

extern "C" int fsync(int file) {
    return static_cast<int>(unlessItIsTheFault([&] { return syscall(SYS_fsync, file); }));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return static_cast<int>(
        unlessItIsTheFault([&] { return syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0); }));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace tarn::test {

Fault::Fault(int step, Kind kind) {
    stepsLeft = step;
    faultKills = kind == Kills;
}

Fault::~Fault() {
    stepsLeft = 0;
}

} // namespace tarn::test
