// Qt is not built with ThreadSanitizer, which therefore cannot see how it hands work from one thread to another.
// Linked into both programs by the `threads` preset, this tells it of the ways that we use.
#include <QCoreApplication>
#include <QEvent>
#include <QInternal>

#include <dlfcn.h>
#include <unistd.h>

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

bool receiveEvent(void **receiverEventAndResult)
{
    // Qt queues an event before it wakes the loop, so a loop that was awake must let the sender get that far.
    const QEvent::Type type = static_cast<const QEvent *>(receiverEventAndResult[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut)
        usleep(1000);
    __tsan_acquire(receiverEventAndResult[0]);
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

/// QMetaObject::invokeMethod() of a function. A thread that has only just started has no loop to wake.
bool _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(void *receiver,
                                                                                                       void *function,
                                                                                                       int type,
                                                                                                       void *result)
{
    static auto *const invoke = original<bool(void *, void *, int, void *)>(__func__);
    __tsan_release(receiver);
    return invoke(receiver, function, type, result);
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

/// QFutureInterfaceBase::derefT(). Whoever lets go last destroys the result.
bool _ZNK20QFutureInterfaceBase6derefTEv(void *const *self)
{
    static auto *const deref = original<bool(const void *)>(__func__);
    void *const shared = self[1];
    __tsan_release(shared);
    const bool isHeld = deref(self);
    __tsan_acquire(shared);
    return isHeld;
}

// QProcess starts a child that shares our memory, and the sanitizer's clone() would then take us for that child.
int cloneUnseen(int (*run)(void *), void *stack, int flags, void *argument, int *pidfd) __asm__("clone");
int cloneUnseen(int (*run)(void *), void *stack, int flags, void *argument, int *pidfd)
{
    static auto *const plain = original<int(int (*)(void *), void *, int, void *, ...)>("__clone");
    return plain(run, stack, flags, argument, pidfd);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
