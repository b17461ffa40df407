# The type and meaning of every key that people write. ci/schemas makes the JSON Schemas from this
# and from the parser, and fails where the two disagree. docs/formats.md explains the notation.

# Cases

case_file:
  keys:
    cases: list of kernel_case or probe_case or measure_case or external_case or piglit_case or capture_case; the cases
    define: &define any; a place for anchors
    schema: &schema whole; the version of the format, 1

kernel_case:
  requires: [name]
  given: {source: x, global: 1}
  mentions: [probe, measure, external, piglit, capture]
  keys:
    <<: &case
      name: text; unique in the run, with / between its parts
      description: text or null; what the case proves
      spec: text or null; where the specification says so
      tags: list of text; labels
      tier: choice; the lowest tier that runs it
      timeout: time; how long it may go without progress
      budgets: map of list of budget; limits by metric
      requires: requires; what the device must have, or else the case is skipped
      matrix: map of any; lists of values, one case for each combination, used as $axis
      source: text; the program
      file: text; the program's file, beside the case or under kernels/
      options: text or null; build options
      process: process; runs it in a worker of its own
    spirv: &spirv text or module_file; a SPIR-V module's file, in place of a source
    spec_constants: &spec_constants map of text; the module's specialization constants, by SpecId
    programs: list of program; more programs, for launches to name
    kernel: &kernel text; the kernel's name, optional when the program has one
    global: &global list of whole; 1 to 3 sizes, in work-items
    local: &local list of whole; the work-group's sizes
    offset: &offset list of whole; the first global ids
    args: list of buffer or struct_buffer or scalar or struct or local or image or sampler; the kernel's arguments, in order
    launches: list of launch; several launches in a row
    repeat: whole; run and check this many times
    expect_build: choice; build only, with this outcome
    expect_log: text; text that the build log must hold
    expect_stdout: text; exactly what printf writes
    stdout_order: choice; whether printed lines may come in any order
    recorded: text; the driver that the expected values were recorded from
    unchecked: flag; the case states no output, so it is only launched, and a gate compares its outputs
    vendor_options: map of text; more build options, by vendor or driver family
    build: list of text; globs of files to build and never launch, or true for the case's own source
    exclude: list of text; globs that build leaves out
    min_work_group: whole; fail a build whose kernel has a lower work-group limit
    max_private_memory: size; fail a build whose kernel takes more private memory

probe_case:
  requires: [name, probe]
  given: {probe: calls}
  keys:
    <<: *case
    probe: choice; the host-side check to run
    with: parameters of probe; the probe's parameters

measure_case:
  requires: [name, measure]
  given: {measure: launch}
  keys:
    <<: *case
    measure: choice; what to time
    with: parameters of measure; the measurement's parameters

external_case:
  requires: [name, external]
  given: {external: [program]}
  keys:
    <<: *case
    external: list of text; a program and its arguments, run under the driver
    results: choice; how it reports
    results_file: text; the file that it writes its results to
    subtests: list of text; subtests to run one at a time, or all
    folder: text; its working folder
    env: map of text; variables to set
    skip_code: whole; the exit code that means a skip
    uses_opencl: flag; false for a program that is not meant to open the driver
    subtests_without_opencl: list of text; patterns for the subtests that are not meant to
    metrics: map of metric; figures to take from its output
    outputs: list of text or output; files that it writes, which a gate compares between its sides

piglit_case:
  requires: [name, piglit]
  given: {piglit: x, source: x}
  keys:
    <<: *case
    piglit: text; the text of a piglit header

capture_case:
  requires: [name, capture]
  given: {capture: {file: x.clcap}}
  keys:
    <<: *case
    capture: capture_file; the recorded program to replay
    tolerances: map of kernel_tolerance; by a kernel's name, or a pattern for it
    timing: choice; only time it, in this way

capture_file:
  requires: [file]
  keys:
    file: text; a .clcap file

kernel_tolerance:
  keys:
    ulp: number; in representable values
    abs: number; as a difference
    rel: number; as a share of the value
    outliers: number; the share of an output's values that may be off by any amount

output:
  requires: [path]
  given: {path: x, type: float}
  keys:
    path: text; the file, in the working folder or under <scratch>
    type: choice; compare it as numbers of this type, not as bytes
    format: choice; how it holds them, where it could be either
    count: whole; how many it holds
    ulp: number; passes within this many representable values
    abs: number; passes within this difference
    rel: number; passes within this share of the old side's value

metric:
  requires: [pattern]
  keys:
    pattern: text; a POSIX expression with the number in parentheses
    after: text; look only after the first match of this
    unit: text; such as us, MiB or GB/s
    better: choice; which way is better
    gate: flag; whether a slowdown blocks

requires:
  keys:
    extensions: list of text; such as cl_khr_fp64
    opencl: text; the lowest device version
    opencl_c: text; the lowest language version
    features: list of text; such as __opencl_c_pipes
    images: list of choice or flag; image support
    limits: device_limits; minimums of the device's limits

device_limits:
  every_key: size; the least that the device must offer

process:
  keys:
    alone: flag; no other case shares its worker
    all_drivers: flag; every installed driver is visible
    preload: text; a library to load before the driver
    endangers_device: flag; a wrong driver would fault the device, so it runs last and by itself

program:
  requires: [name]
  given: {name: x, source: x}
  keys:
    name: text; for launches
    source: text; the program
    file: text; the program's file, beside the case or under kernels/
    spirv: *spirv
    spec_constants: *spec_constants
    options: text or null; build options, by default the case's

module_file:
  requires: [file]
  keys:
    file: text; a .spv file

launch:
  keys:
    program: text; the name of one of the case's programs, by default its own
    kernel: *kernel
    global: *global
    local: *local
    offset: *offset
    args: list of text or buffer or struct_buffer or scalar or struct or local or image or sampler; names or positions of the case's arguments, or new ones

buffer:
  requires: [buffer]
  given: {buffer: int}
  keys: &buffer
    <<: &contents
      name: &name text; for messages and launches
      data: values or generated; what it holds before the launch
      expect: values or generated; what it must hold after it
      ulp: number; passes within this many representable values
      abs: number; passes within this difference
      rel: number; passes within this share of the expected value
    buffer: type; a global or constant pointer, filled and read as this type
    count: whole; its length in elements
    flags: list of choice; the CL_MEM_ flags that it is made with

struct_buffer:
  requires: [buffer, fields]
  given: {buffer: struct, fields: {type: int}}
  keys:
    <<:
      - *buffer
      - &layout
        packed: flag; no padding between fields
        size: size; of one struct, where an attribute changes it
    fields: &columns list of column or struct_column; the struct's members

column:
  requires: [type]
  given: {type: int}
  keys:
    <<:
      - *contents
      - &field
        name: *name
        type: type; the member's type
        length: whole; makes it an array
        offset: whole; its place in bytes, where an attribute moves it

struct_column:
  requires: [type, fields]
  given: {type: struct, fields: {type: int}}
  keys:
    <<: [*field, *layout]
    fields: *columns

scalar:
  requires: [scalar, value]
  given: {scalar: int}
  keys: &scalar
    name: *name
    scalar: type; a value of this type
    value: &value values or generated; a number, or a list for a vector

struct:
  requires: [scalar, fields]
  given: {scalar: struct, fields: {type: int}}
  keys:
    <<: [*scalar, *layout]
    fields: &members list of member or struct_member; the struct's members

member:
  requires: [type]
  given: {type: int}
  keys:
    <<: *field
    value: *value

struct_member:
  requires: [type, fields]
  given: {type: struct, fields: {type: int}}
  keys:
    <<: [*field, *layout]
    fields: *members

local:
  requires: [local]
  given: {local: 1}
  keys:
    name: *name
    local: size; local memory

image:
  requires: [image, size, order, channel]
  given: {image: 1d, size: 1, order: R, channel: FLOAT}
  keys:
    <<: *contents
    image: choice; the kind of image
    size: list of whole; width, height and depth, with an array's length last
    order: choice; the channel order
    channel: choice; the channel type
    access: choice; what the kernel does with it

sampler:
  requires: [sampler]
  given: {sampler: {}}
  keys:
    name: *name
    sampler: sampler_modes; a sampler

sampler_modes:
  keys:
    normalized: flag; coordinates run from 0 to 1
    addressing: choice; what lies outside the image
    filter: choice; what lies between pixels

generated:
  keys:
    fill: values; a value or a pattern, repeated
    range: range; start + i * step
    random: random; uniform seeded values
    file: text; raw little-endian bytes, a .npy file, or numbers as text
    format: word; raw or numbers, where the file could be either

range:
  keys:
    start: number; default 0
    step: number; default 1

random:
  keys:
    seed: whole; default the argument's position
    min: number; default the type's lowest integer, or 0
    max: number; default the type's highest integer, or 1

budget:
  keys:
    max: number; the most, such as 500us
    min: number; the least, such as 4GB/s
    per: word; makes max and min ratios to this metric
    max_slowdown: number; relative to the old side, such as 30%
    limits: slowdown_limits; this metric's own
    gated: flag; whether it is compared with the old side

slowdown_limits:
  keys:
    block: number; in a gate, a proven slowdown past this blocks
    pass: number; in a gate, a metric proven under this passes
    drift: number; between runs, a proven slowdown past this blocks

# Baselines

baseline_file:
  requires: [layers]
  keys:
    schema: *schema
    define: *define
    layers: list of layer; a more specific layer overrides a less specific one

layer:
  keys:
    match: match; the devices that it is for, by default all of the vendor's
    known_failures: list of known_failure; failures that do not block
    known_flakes: list of known_flake; cases that fail now and then
    budgets: map of map of list of budget; by case name or pattern, then by metric
    limits: slowdown_limits; for every metric of these devices

match:
  keys:
    family: word; the driver family
    type: choice; the device's type
    device: text; a pattern for the device's name
    driver: text; a range of versions, such as ">=3.1 <7"
    tier: choice; the shallowest tier in which the layer applies

known_flake:
  requires: [case]
  keys: &known
    case: list of text; names or patterns
    symptoms: list of text; patterns for the symptoms that are known; any other blocks
    reason: text; what is wrong with the driver
    ticket: &ticket text; where it is followed, such as an id or a URL
    owner: &owner text; who follows it

known_failure:
  requires: [case]
  keys:
    <<: *known
    status: choice; the worst that is excused

# Settings

settings_file:
  keys:
    schema: *schema
    cases: list of text; files or folders, with @suite for the shipped ones
    driver: text; an .icd file, vendors folder, library or prefix
    require_devices: list of text or required_device; no verdict unless these are there
    tier: choice; which cases run, and at which sizes
    seed: whole; for random inputs
    baselines: text; in place of the shipped ones and ./baselines
    machine: text; this machine's label
    env: variables; for the driver
    old_env: variables; for a gate's old driver only
    new_env: variables; for a gate's new driver only
    jobs: whole; correctness cases at once
    retries: whole; fresh workers that try a failure again
    timeout: time; without progress, for cases that set none
    recovery: list of text; a shell line or a list of arguments, run when a device stops working
    cache: text; keeps compile caches between runs
    quiet: flag; show no progress
    samples: whole; processes for each timed case, at least
    time_limit: time; for deciding one device's timings
    block_limit: number; a proven slowdown past this blocks, such as 10%
    pass_limit: number; a metric proven under this passes, such as 25%
    drift_limit: number; the slowdown that blocks between runs, such as 42%
    bit_exact: flag; block when a math function gives other bits than before
    policy: list of rule; what blocks, by scope
    waivers: list of waiver; excuses that expire
    history: text; the history database
    history_min_change: number; the smallest change of a metric that history tells, such as 3%
    history_run_url: text; the dashboard's links to runs, with {id} and {machine}
    fleet: list of machine; the machines that must report
    durations: text; earlier durations, which balance shards
    lock: text; a file that keeps two runs off one machine
    max_age: time; the oldest run that merge accepts
    install: list of text; the command that installs the new driver
    reboot: list of text; the command that restarts the machine
    rollback: list of text; the command that puts the old driver back
    rollback_when: choice; when upgrade rolls back
    same_driver_ok: flag; an upgrade need not change the driver
    upload: list of text; where reports and alerts go
    upload_all: flag; upload the journal and saved cases too
    alert_on: list of choice; the verdicts that send an alert
    spool: text; keeps uploads that failed
    spool_limit: size; the most that the spool holds
    s3_endpoint: text; for an S3 store other than Amazon's
    s3_region: text; the bucket's region
    ca_file: text; a private CA to trust
    netrc_file: text; in place of ~/.netrc
    upload_timeout: time; for one request
    upload_deadline: time; for all that goes to one target
    upload_retries: whole; further tries of a request

required_device:
  keys:
    count: whole; how many, by default 1
    vendor: text; the driver's maker
    family: text; the driver's family
    type: text; cpu, gpu or accelerator
    name: text; part of the device's name
    pci: text; its PCI address

machine:
  requires: [name, devices]
  keys:
    name: text; its label
    devices: list of text or required_device; what it must have
    shards: whole; parts that its run is split into
    driver: text; the driver that it tests
    env: variables; for that driver
    slurm: list of text; options for sbatch

rule:
  keys:
    <<: &scope
      case: list of text; names or patterns
      area: list of text; starts of names
      tag: list of text; tags of cases
      device: list of text; device selectors
      driver: list of text; ranges of versions, such as ">=6 <7.2"
      machine: list of text; machine labels
    blocks: list of choice or flag; what blocks in this scope
    tolerate: number; how many results, or what share of them, may get worse
    max_slowdown: number; such as 30%
    reason: text; shown in reports

waiver:
  requires: [reason, expires]
  keys:
    <<: *scope
    covers: list of choice or flag; what it excuses
    symptoms: list of text; patterns for the symptoms of a failure that it excuses
    reason: text; why
    ticket: *ticket
    owner: *owner
    expires: text; its last day, as YYYY-MM-DD
