#include "capture/arrivals.h"

#include "capture/order.h"

struct host_arrival {
    uintptr_t start, end;
    cl_event event;
    /* Threads that are asking the driver about its event. */
    size_t users;
};

static LIST(struct host_arrival) arrivals;

/* Takes one that nobody is using out of the list, if it is there. */
static void let_go(cl_event event, bool complete) {
    bool removed = false;
    spool_lock();
    LIST_EACH (arrival, arrivals) {
        if (arrival->event == event && !--arrival->users && complete) {
            *arrival = arrivals.items[--arrivals.count];
            removed = true;
            break;
        }
    }
    spool_unlock();
    if (removed)
        session.real.clReleaseEvent(event);
}

static void visit(uintptr_t start, uintptr_t end, bool waits) {
    LIST(cl_event) events = {0};
    struct pool *pool = spool_lock();
    LIST_EACH (arrival, arrivals) {
        if (arrival->start < end && start < arrival->end) {
            arrival->users++;
            LIST_PUSH(pool, events, arrival->event);
        }
    }
    spool_unlock_keeping();
    LIST_EACH (event, events) {
        cl_int status = CL_COMPLETE;
        if (waits && order_holds(*event))
            spool_refuse("it uploads host memory that a read behind a user event has yet to fill");
        else if (waits)
            session.real.clWaitForEvents(1, event);
        else
            session.real.clGetEventInfo(*event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status,
                                        &status, NULL);
        let_go(*event, status <= CL_COMPLETE);
    }
    pool_free(pool);
}

void arrival_expect(const void *start, size_t bytes, cl_event event) {
    enum { CROWD = 64 };
    spool_lock();
    LIST_PUSH(session.recorder->pool, arrivals,
              (struct host_arrival){(uintptr_t)start, (uintptr_t)start + bytes, .event = event});
    bool crowded = arrivals.count % CROWD == 0;
    spool_unlock();
    if (crowded)
        visit(0, UINTPTR_MAX, false);
}

void arrival_await(const void *start, size_t bytes) {
    visit((uintptr_t)start, (uintptr_t)start + bytes, true);
}
