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
# If tasks are stopped, submit the same array again: each goes on from the rows that it has.
# EMLAB is the command, where that is not "emlab" on the PATH.
set -euo pipefail

if (($# < 2)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  echo "usage: sbatch [--array=1-N] sweep.sbatch EXPERIMENT FOLDER [options]" >&2
  exit 2
fi
experiment=$1
folder=$2
shift 2

shard=$(((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN) + 1))
mkdir -p "$folder"
exec "${EMLAB:-emlab}" sweep "$experiment" "$@" \
  --shard "$shard/$SLURM_ARRAY_TASK_COUNT" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --resume --out "$folder/shard-$shard.csv"
