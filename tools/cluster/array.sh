#!/bin/bash
#SBATCH --job-name=tourney
#SBATCH --array=1-@PARTS@
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --signal=B:USR1@60
#SBATCH --open-mode=append
#
# Plays one part of a batch that `tourney split` has divided.
#
#   sbatch run.sbatch [TOURNEYD OPTION...]      every part, as a Slurm array
#   ./run.sbatch NUMBER [TOURNEYD OPTION...]    one part, anywhere
#
# A write-ahead log does not work on a network file system, so the part is played on local disk.
# What has been played is copied back, in one rename, when play ends for any reason but SIGKILL;
# running the task again goes on from there. The exit status is 0 only if the part is finished.
set -u

folder=@FOLDER@
daemon=@TOURNEYD@
folder=${TOURNEY_PARTS:-$folder}
[ -x "$daemon" ] || daemon=tourneyd
daemon=${TOURNEYD:-$daemon}

if [ -n "${SLURM_ARRAY_TASK_ID:-}" ]; then
    number=$((SLURM_ARRAY_TASK_ID + ${TOURNEY_PART_OFFSET:-0}))
else
    number=${1:?give the number of a part, or submit this script with sbatch}
    shift
fi
part=$(printf '%s/part-%04d.db' "$folder" "$((10#$number))")

stopped_by=
player=
# shellcheck disable=SC2317 # the traps call it
stop() {
    stopped_by=$1
    [ -z "$player" ] || kill -TERM "$player" 2>/dev/null
}

# Sets `status` to the daemon's.
play() {
    "$daemon" --db "$scratch/part.db" --drain \
        ${SLURM_CPUS_PER_TASK:+--workers "$SLURM_CPUS_PER_TASK"} "$@" &
    player=$!
    [ -z "$stopped_by" ] || kill -TERM "$player"
    # A signal ends `wait` early, and leaves the daemon still stopping.
    wait "$player"
    status=$?
    while kill -0 "$player" 2>/dev/null; do
        wait "$player"
        status=$?
    done
    trap '' USR1 TERM INT
}

copy_back() {
    # A daemon that closed cleanly leaves no log. Without one, the file alone holds everything.
    if [ -e "$scratch/part.db-wal" ]; then
        echo "$part is left as it was: the daemon did not stop cleanly" >&2
        return 1
    fi
    copy=$(mktemp "$folder/.incoming.XXXXXX") || return 1
    if ! { cp "$scratch/part.db" "$copy" && chmod --reference="$part" "$copy" && sync "$copy" &&
        mv -f "$copy" "$part"; }; then
        rm -f "$copy"
        return 1
    fi
}

# Before the part is fetched, which takes a while when it is big.
trap 'stop time-limit' USR1
trap 'stop signal' TERM INT

scratch=$(mktemp -d "${SLURM_TMPDIR:-${TMPDIR:-/tmp}}/tourney.XXXXXX") || exit 1
trap 'rm -rf "$scratch"' EXIT
cp "$part" "$scratch/part.db" || exit 1
if [ -z "$stopped_by" ]; then
    play "$@"
    copy_back || exit 1
fi

if [ "$stopped_by" = time-limit ] && [ -n "${SLURM_JOB_ID:-}" ]; then
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_${SLURM_ARRAY_TASK_ID}"
fi
[ -z "$stopped_by" ] || exit 1
exit "$status"
