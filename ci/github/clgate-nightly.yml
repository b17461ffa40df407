# The fleet's nightly run. Copy to .github/workflows/, declare the fleet in clgate.yaml, and give each
# self-hosted runner its machine's name as a label. See docs/fleet.md.
name: clgate nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  CLGATE_STATE: .clgate-state

jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      jobs: ${{ steps.plan.outputs.jobs }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: .clgate-state
          key: clgate-state-${{ github.run_id }}
          restore-keys: clgate-state-
      - id: plan
        run: |
          jobs=$(ci/fleet/plan night --json)
          echo "jobs=$jobs" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: plan
          path: night
          overwrite: true

  shard:
    name: ${{ matrix.machine }} ${{ matrix.shard }}/${{ matrix.shards }}
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.jobs) }}
    runs-on: [self-hosted, "${{ matrix.machine }}"]
    # GitHub keeps a job queued for a day or two. The next night's takes its place.
    concurrency:
      group: clgate-shard-${{ matrix.machine }}-${{ matrix.shard }}
      cancel-in-progress: true
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: plan
          path: night
      - run: ci/fleet/shard night "$MACHINE" "$SHARD"
        env:
          MACHINE: ${{ matrix.machine }}
          SHARD: ${{ matrix.shard }}/${{ matrix.shards }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: run-${{ matrix.machine }}-${{ matrix.shard }}-of-${{ matrix.shards }}
          path: night/runs
          overwrite: true
          retention-days: 7

  # In place of `needs: shard`, which would wait for a runner that is offline.
  wait:
    needs: plan
    runs-on: ubuntu-24.04
    timeout-minutes: 355
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v4
      - run: ci/github/wait
        env:
          GH_TOKEN: ${{ github.token }}
          SHARDS: ${{ needs.plan.outputs.jobs }}

  judge:
    needs: [plan, wait]
    concurrency: clgate-state
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: .clgate-state
          key: clgate-state-${{ github.run_id }}
          restore-keys: clgate-state-
      - uses: actions/download-artifact@v4
        with:
          name: plan
          path: night
      - uses: actions/download-artifact@v4
        with:
          pattern: run-*
          merge-multiple: true
          path: night/runs
      - run: ci/fleet/judge night
      - if: ${{ !cancelled() }}
        run: ci/github/publish night/report
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: night/report
          overwrite: true
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: dashboard
          path: .clgate-state/dashboard
          include-hidden-files: true
          overwrite: true
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: .clgate-state
          key: clgate-state-${{ github.run_id }}-${{ github.run_attempt }}
