# shellcheck shell=bash
# Sourced. One Slurm node with two made-up GPUs. It is unpacked and not installed, so no service or account is added.

# fetch_slurm FOLDER takes those of its packages that this system lacks.
fetch_slurm() {
    local -r folder=$1
    local file
    [[ ! -f $folder/unpacked ]] || return 0
    mkdir -p "$folder"/{partial,root/usr}
    apt-get install -qq --yes --download-only --no-install-recommends -o Dir::Cache::Archives="$folder" \
        -o APT::Sandbox::User=root -o Debug::NoLocking=true slurm-wlm >&2
    find "$folder" -maxdepth 1 -name '*.deb' | while read -r file; do
        dpkg-deb --extract "$file" "$folder/root"
    done
    # Installing would make these links. The daemons go by their own name, and without it ignore the GPUs.
    find "$folder/root/usr" -path '*/sbin/*-wlm' | while read -r file; do
        ln --symbolic --force "${file##*/}" "${file%-wlm}"
    done
    touch "$folder/unpacked"
}

# start_slurm FOLDER STATE. Call it in namespaces of your own for mounts, the network, the host's name and processes:
# then only loopback exists, and the daemons end with the caller.
start_slurm() {
    local -r folder=$1 state=$2
    mount --types overlay overlay --options "lowerdir=$folder/root/usr:/usr" /usr
    hostname localhost
    ip link set lo up
    # With no address but 127.0.0.1, glibc takes it that there is no IPv4, and resolves no name for Slurm.
    ip address add 127.0.0.2/8 dev lo

    mkdir -p "$state"/{controller,node}
    export SLURM_CONF=$state/slurm.conf
    cat >"$SLURM_CONF" <<TEXT
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 Gres=gpu:2
PartitionName=test Nodes=ALL Default=YES
TEXT
    printf 'Name=gpu File=%s\n' /dev/null /dev/zero >"$state/gres.conf"

    mungekey --create --keyfile "$state/munge.key"
    munged --force --key-file "$state/munge.key" --socket "$state/munge.socket" --pid-file "$state/munge.pid" \
        --seed-file "$state/munge.seed" --log-file "$state/munge.log"
    slurmctld -D >"$state/controller.log" 2>&1 &
    slurmd -D >"$state/node.log" 2>&1 &
    local -r deadline=$((SECONDS + 40))
    while ((SECONDS < deadline)); do
        [[ $(sinfo --noheader --format %T) != idle ]] || return 0
        sleep 1
    done
    tail "$state"/*.log >&2
    return 1
}
