# What the tests of bots need; the Makefile includes this.

# These suites also need the bots' code, and its libraries. LDFLAGS come before the objects.
BOT_SUITES := $(filter $(BUILD)/tests/daemon/bots/%,$(SUITE_PROGRAMS))
$(BOT_SUITES): $(call objects,daemon/bots)
$(BOT_SUITES): override LDFLAGS += -Wl,--no-as-needed $(BOT_LIBS)

.PHONY: test-runtimes

# Debian has none of these.
test-runtimes: ## play bots on Python 2.7, Python 3.9 and Java 25 (needs micromamba)
	$(SETUP) install build test
	tests/environment.sh $(abspath $(BUILD))/runtimes/python2.7 python=2.7.15
	tests/environment.sh $(abspath $(BUILD))/runtimes/python3.9 python=3.9.23 numpy=2.0.2
	tests/environment.sh $(abspath $(BUILD))/runtimes/java25 openjdk=25.0.2
	+@$(REMAKE) -s all
	$(PYTEST) tests/daemon/bots/test_runtimes.py
