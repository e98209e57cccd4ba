// Qt is not built with ThreadSanitizer, which therefore cannot see how it hands work from one thread to another.
// Linked into both programs by the `threads` preset, this tells it of the two ways that we use.
#include <QCoreApplication>
#include <QEvent>

#include <dlfcn.h>

// The names are those of the sanitizer, of GLib and of Qt.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

namespace {

template <typename Function>
Function *original(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

void *eventLoopOfThisThread()
{
    static auto *const ofThread = original<void *()>("g_main_context_get_thread_default");
    static auto *const ofProgram = original<void *()>("g_main_context_default");
    return ofThread() ? ofThread() : ofProgram();
}

bool receiveEvent(void ** /*receiverEventAndResult*/)
{
    __tsan_acquire(eventLoopOfThisThread());
    return false;
}

char pool = 0;

} // namespace

extern "C" {

const char *__tsan_default_options()
{
    return "ignore_noninstrumented_modules=1 ignore_interceptors_accesses=1 report_thread_leaks=0 halt_on_error=1";
}

/// Posting an event wakes the receiver's loop.
void g_main_context_wakeup(void *context)
{
    static auto *const wake = original<void(void *)>("g_main_context_wakeup");
    static const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, receiveEvent);
    if (isListening)
        __tsan_release(context);
    wake(context);
}

/// QThreadPool::start(QRunnable *, int).
void _ZN11QThreadPool5startEP9QRunnablei(void *self, void *runnable, int priority)
{
    static auto *const start = original<void(void *, void *, int)>(__func__);
    __tsan_release(&pool);
    start(self, runnable, priority);
}

/// QFutureInterfaceBase::isCanceled(), the first thing that a job of QtConcurrent::run() calls.
bool _ZNK20QFutureInterfaceBase10isCanceledEv(const void *self)
{
    static auto *const isCanceled = original<bool(const void *)>(__func__);
    __tsan_acquire(&pool);
    return isCanceled(self);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
