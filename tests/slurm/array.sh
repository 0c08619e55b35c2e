#!/bin/bash
# Runs docs/sweep.sbatch as a real job array on a private, one-machine Slurm, cancels it midway,
# submits it again, and checks that the merged shards equal one machine's CSV.
#
#   sudo apt-get install slurmctld slurmd slurm-client
#   npm run build:command && sudo env "PATH=$PATH" bash tests/slurm/array.sh
#
# Slurm runs here without authentication, so it gets a network of its own with only loopback in it.
set -euo pipefail

if [[ ${1:-} != --isolated ]]; then
  exec unshare --net bash "$0" --isolated
fi
ip link set lo up
# Slurm resolves no address at all on a machine whose only one is 127.0.0.1.
ip address add 127.0.0.2/8 dev lo

root=$(cd "$(dirname "$0")/../.." && pwd)
built=${BUILT:-$root/dist/cli/emlab.js}
work=$(mktemp -d)
export SLURM_CONF=$work/slurm.conf
daemons=()

finish() {
  local status=$?
  ((status == 0)) || tail -n 15 "$work"/*.log >&2
  timeout 10 scancel --user="$(id -un)" 2>/dev/null || true
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap finish EXIT

await() {
  local deadline=$((SECONDS + 40))
  while ((SECONDS < deadline)); do
    "$@" && return
    sleep 0.2
  done
  echo "gave up waiting for: $*" >&2
  exit 1
}
node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }
has_rows() { [[ -f $1 ]] && (($(wc -l <"$1") > 100)); }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

cd "$work"
mkdir state spool bin
printf '#!/bin/bash\nexec node %q "$@"\n' "$built" >bin/emlab
chmod +x bin/emlab
export PATH=$work/bin:$PATH
cat >slurm.conf <<CONF
ClusterName=emlab
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
NodeName=one NodeAddr=127.0.0.1 NodeHostname=$(hostname -s) CPUs=2
PartitionName=all Nodes=one Default=YES State=UP
CONF
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D -N one >slurmd.log 2>&1 &
daemons+=($!)
await node_is_idle

trials=(--trials 3000)
array=(--array=1-3 "$root/docs/sweep.sbatch" experiment-room-shapes shards "${trials[@]}")

job=$(sbatch --parsable "${array[@]}")
await has_rows shards/shard-1.csv
scancel "$job"
await queue_is_empty
if emlab merge shards/shard-*.csv --out merged.csv; then
  echo "merge took the shards of a cancelled array" >&2
  exit 1
fi

sbatch --wait "${array[@]}"
grep -h Keeping emlab-*.log
emlab merge shards/shard-*.csv --out merged.csv
emlab sweep experiment-room-shapes "${trials[@]}" --out whole.csv >/dev/null
cmp merged.csv whole.csv
echo "The array's $(($(wc -l <merged.csv) - 1)) rows equal those of one machine."
