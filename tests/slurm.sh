#!/bin/bash
# Tries `sandtable-cli sweep --slurm` on a real Slurm, and compares its tables with a local sweep's.
# It installs Debian's slurm-wlm and munge, and needs root. The daemons get their own configuration in a
# temporary folder, and their own network, which has only loopback. They are stopped at the end.
#
# Usage: tests/slurm.sh [SANDTABLE-CLI]
set -euo pipefail
cli=$(realpath "${1:-$(dirname "$0")/../build/bin/sandtable-cli}")

if ((EUID != 0)); then
    exec sudo "$0" "$cli"
elif [[ ${2:-} != --isolated ]]; then
    if ! dpkg -s slurm-wlm munge iproute2 &>/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends slurm-wlm munge iproute2
    fi
    exec unshare --net --uts "$0" "$cli" --isolated
fi

hostname localhost
ip link set lo up
# Without a second address, getaddrinfo finds no network for Slurm to use.
ip address add 127.0.0.2/8 dev lo

home=$(mktemp -d)
daemons=()
finish() {
    local status=$?
    ((status == 0)) || tail -n 20 "$home"/*.log
    timeout 10 scancel --user root || true
    timeout 30 sh -c 'while [ -n "$(squeue --noheader)" ]; do sleep 1; done' || true
    kill "${daemons[@]}"
    wait
    rm -rf "$home"
    exit "$status"
}
trap finish EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# await WHAT COMMAND...
await() {
    for _ in {1..600}; do
        "${@:2}" &>/dev/null && return
        sleep 0.2
    done
    fail "$1 did not happen"
}

chmod 755 "$home"
mkdir "$home"/{state,spool}
export SLURM_CONF=$home/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=sandtable
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
END

mungekey --create --keyfile "$home/munge.key"
munged --foreground --key-file "$home/munge.key" --socket "$home/munge.socket" --pid-file "$home/munged.pid" \
    --seed-file "$home/munged.seed" &>"$home/munged.log" &
daemons+=($!)
await "munge's start" munge --socket "$home/munge.socket" --no-input
for daemon in slurmctld slurmd; do
    $daemon -D &>"$home/$daemon.log" &
    daemons+=($!)
done
await "Slurm's start" sh -c 'sinfo --noheader --format %T | grep -qx idle'
if ss --no-header --listening --tcp --numeric | awk '{print $4}' | grep -v '^127\.'; then
    fail "a daemon listens beyond loopback"
fi

odd="it's \$(touch x) \`touch x\` %a \"é\""
mkdir "$home/$odd"
cd "$home/$odd"
cat >"$odd.sand" <<'END'
(param runners 2)
(param word "")
(global sum 0)
(entity runner (count (runners)) (run race))
(plan race (move-to (* 100 (random)) 0) (add sum (x)))
(measure took (time))
(measure total (sum))
(measure said (word))
END
sweep=("$cli" sweep "$odd.sand" --seeds 1..50 --vary runners=1,3,9 --set "word==$odd"$'\r\n#SBATCH --bad')
"${sweep[@]}" --threads 1 >local.csv

echo "A job array gives the same bytes"
"${sweep[@]}" --slurm --shards 4 --out "$odd.csv"
cmp local.csv "$odd.csv"
[[ ! -e $odd.csv.shards && ! -e x ]] || fail "something was left behind"

echo "A shard that is cancelled is named, and resumes"
"${sweep[@]}" --slurm --shards 3 --threads 2 --sbatch=--hold --out 'held\.csv' 2>held.err &
submitter=$!
await "the submission" grep -q 'Slurm job' held.err
job=$(grep -o '[0-9]*$' held.err)
scancel "${job}_2"
scontrol release "${job}_[1,3]"
wait $submitter && fail "the sweep passed without a shard"
cat held.err
[[ $(grep -c 'error: shard' held.err) == 1 ]] && grep -q 'shard 2 of 3' held.err || fail "shard 2 was not named"
"${sweep[@]}" --slurm --shards 3 --out 'held\.csv'
cmp local.csv 'held\.csv'

echo "Ending the command cancels its jobs"
"${sweep[@]}" --slurm --sbatch=--hold --out ended.csv 2>ended.err &
submitter=$!
await "the submission" grep -q 'Slurm job' ended.err
kill $submitter
wait $submitter && fail "the sweep passed without running"
[[ -z $(squeue --noheader) ]] || fail "jobs are still queued"

echo "PASSED with $(sbatch --version): $(($(wc -l <local.csv) - 1)) rows, byte for byte"
