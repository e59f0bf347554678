/* How many processors we may use. Slurm, taskset and containers give fewer than the machine has. */
#ifndef DAEMON_BOTS_PROCESS_PROCESSORS_H
#define DAEMON_BOTS_PROCESS_PROCESSORS_H

/* Those that we may run on, or as many as our cgroup's quota pays for; at most `most`. */
int processors_count(int most);

/* The same without the quota, which does not show in the affinity mask. */
int processors_allowed(int most);

/* The tightest quota of our cgroups and those above them, rounded up, or `most`. `membership` is
 * the text of /proc/self/cgroup, and `top` is where they are mounted. */
int processors_in_quota(const char *membership, const char *top, int most);

#endif
