// Linked to a solution, this names an overflow of the stack, which otherwise looks like any other
// bad address. The program then dies as it would have. It is C++98.
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

namespace {

char spare_stack[1 << 16];
unsigned long top;
unsigned long depth;

void on_fault(int number, siginfo_t* fault, void*) {
    static const char message[] = "stack-overflow\n";
    unsigned long address = reinterpret_cast<unsigned long>(fault->si_addr);
    // The frame that does not fit may reach far past the end.
    if (address < top && top - address > depth / 2 && top - address < 2 * depth) {
        ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
        static_cast<void>(written);
    }
    raise(number);
}

__attribute__((constructor)) void watch() {
    rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
    top = reinterpret_cast<unsigned long>(__builtin_frame_address(0));
    depth = limit.rlim_cur;

    stack_t spare = stack_t();
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, 0);

    static struct sigaction action;
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, 0);
}

}  // namespace
