# The specification says little of the process around a driver, so most of what these find is a
# lapse: it blocks only where the old side did better.
cases:
  - name: guest/${host.name}
    description: "what the driver changes in an application that ${host.that}, which must then end"
    matrix:
      host:
        - {name: configured, until: launch, that: "has its own signal handlers, locale and rounding mode"}
        - {name: plain, until: {smoke: context, nightly: launch}, that: leaves its process as it was}
    probe: guest
    timeout: 20s
    with: {host: "${host.name}", until: "${host.until}", watch: true}

  - name: guest/exit/${how.name}
    description: "a process ends ${how.when}"
    tier: ${how.tier}
    matrix:
      how:
        - {name: platforms-only, tier: smoke, until: platforms, ending: released, when: that only listed the platforms}
        - {name: context-released, tier: nightly, until: context, ending: released, when: that released a context which it never used}
        - {name: context-unreleased, tier: smoke, until: context, ending: unreleased, when: that keeps a context which it never used}
        - {name: released, tier: nightly, until: launch, ending: released, when: that ran a kernel from the compile cache and released everything}
        - {name: busy, tier: nightly, until: launch, ending: busy, when: with launches still queued}
        - {name: released-at-exit, tier: nightly, until: launch, ending: released-at-exit, when: that releases in its last exit handler}
        - {name: loader-closed, tier: nightly, until: launch, ending: loader-closed, when: "that closed the loader, opened it again and closed it"}
        - {name: loader-closed-unused, tier: smoke, until: context, ending: loader-closed, when: that closed the loader after making a context}
        - {name: driver-closed, tier: nightly, until: launch, ending: driver-closed, when: whose loader has closed the driver too}
    probe: guest
    timeout: 20s
    with: {until: "${how.until}", ending: "${how.ending}"}

  - name: guest/exit/unreleased
    description: a process ends that ran the driver's compiler and released nothing
    tier: nightly
    probe: guest
    timeout: 20s
    with: {ending: unreleased, cold: true}

  - name: guest/${host.name}
    description: "a kernel is built and run in an application that ${host.that}"
    tier: nightly
    matrix:
      host:
        - {name: trapping, that: traps floating-point exceptions}
        - {name: ignoring-children, that: ignores SIGCHLD}
    probe: guest
    timeout: 20s
    with: {host: "${host.name}", cold: true}
