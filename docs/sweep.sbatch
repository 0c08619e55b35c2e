#!/bin/bash
#SBATCH --job-name=emlab
#SBATCH --array=1-8
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --output=emlab-%A-%a.log
#
# Runs one shard of an experiment for each task of a job array.
#
#   sbatch [--array=1-N] sweep.sbatch EXPERIMENT FOLDER [options for emlab sweep]
#   emlab merge FOLDER/shard-*.csv --out results.csv
#
# If tasks are stopped, submit the array again, or only those tasks, as in --array=3,7. Each goes on
# from the rows that it has.
# EMLAB is the command, where that is not "emlab" on the PATH.
set -euo pipefail

if (($# < 2)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  echo "usage: sbatch [--array=1-N] sweep.sbatch EXPERIMENT FOLDER [options]" >&2
  exit 2
fi
experiment=$1
folder=$2
shift 2

# A later array may be any part of the first, so the first notes how many shards there are.
note=$folder/number-of-shards
shopt -s nullglob
begun=("$folder"/shard-*.csv)
if [[ -s $note ]] && ((${#begun[@]} > 0)); then
  count=$(<"$note")
elif ((SLURM_ARRAY_TASK_MIN == 1 && SLURM_ARRAY_TASK_MAX == SLURM_ARRAY_TASK_COUNT)); then
  count=$SLURM_ARRAY_TASK_COUNT
  mkdir -p "$folder"
  echo "$count" >"$note.$SLURM_ARRAY_TASK_ID"
  mv -f "$note.$SLURM_ARRAY_TASK_ID" "$note"
else
  echo "the first array for $folder must be --array=1-N, where N is the number of shards" >&2
  exit 2
fi
if ((SLURM_ARRAY_TASK_MIN < 1 || SLURM_ARRAY_TASK_MAX > count)); then
  echo "$folder holds shards 1 to $count, as $note says; another split needs another folder" >&2
  exit 2
fi

exec "${EMLAB:-emlab}" sweep "$experiment" "$@" \
  --shard "$SLURM_ARRAY_TASK_ID/$count" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --resume --out "$folder/shard-$SLURM_ARRAY_TASK_ID.csv"
