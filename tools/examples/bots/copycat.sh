#!/bin/sh
# Opens with rock, and then throws whatever the opponent threw last.
echo rock
while read -r last; do echo "$last"; done
