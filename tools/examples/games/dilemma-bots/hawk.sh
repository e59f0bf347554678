#!/bin/sh
# Always defects.
while read -r _; do echo defect; done
