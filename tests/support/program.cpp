#include "support/program.hpp"

#include "support/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <stdexcept>

namespace comarca::testing {

// Read at the start. In a chroot, the link is wrong once a test has taken mounts of its own.
static const std::filesystem::path folder_of_programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();

std::string program_path() {
    return (folder_of_programs / "comarca").string();
}

int start(const std::vector<std::string>& words, const ScratchDir& streams, const std::string& input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, streams.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, streams.write("err", "").c_str(), O_WRONLY, 0);
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (const std::string& word : words) {
        argv.push_back(const_cast<char*>(word.c_str()));
    }
    argv.push_back(nullptr);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw std::runtime_error("cannot start " + words[0]);
    }
    return child;
}

int wait_for(int pid) {
    int status = 0;
    waitpid(pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome run(const std::vector<std::string>& words, const std::string& input) {
    const ScratchDir streams;
    const int status = wait_for(start(words, streams, input));
    return {status, contents(streams.path("out")), contents(streams.path("err"))};
}

Outcome run_comarca(std::vector<std::string> arguments, const std::string& input) {
    arguments.insert(arguments.begin(), program_path());
    return run(arguments, input);
}

} // namespace comarca::testing
