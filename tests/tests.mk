# The tests; the Makefile includes this.

# What `make test` runs: cmocka's suites, and then pytest on E2E but for LEFT_OUT.
SUITES := $(basename $(sort $(shell find tests -name 'test_*.c')))
E2E ?= tests
LEFT_OUT :=
# These need a browser, root or conda-forge, and have targets of their own.
APART := tests/daemon/web/static tests/tools/packaging tests/tools/slurm tests/daemon/bots/test_runtimes.py
# Tests spend much of their time waiting, so there are more than processors.
TESTS_AT_ONCE ?= $(shell echo $$(($$(nproc) < 6 ? 3 * $$(nproc) : 16)))

SUITE_PROGRAMS := $(SUITES:%=$(BUILD)/%)
FUZZERS := $(patsubst tests/%.c,$(BUILD)/tests/%,$(wildcard tests/fuzz/*.c))
FAULTY := $(BUILD)/tests/faulty-tourney $(BUILD)/tests/faulty-tourneyd
PYTEST = env TOURNEY_BUILD='$(abspath $(BUILD))' $(PYTHON) -B -m pytest -q -p no:cacheprovider \
	--strict-markers $(if $(TOURNEY_BRIEF),-m 'not lengthy') $(PYTEST_FLAGS)
FUZZ_SECONDS ?= 30

.PHONY: test test-programs $(SUITES) test-slurm soak fuzz fuzzers

$(SUITE_PROGRAMS): $(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(CORE) $(BUILD)/objects/tests/support/fixture.o
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka -lsqlite3 -lutf8proc -lmd -lm -o $@

# The real programs, over a file system that fails on request.
$(BUILD)/tests/faulty-tourney: $(TOOL)
$(BUILD)/tests/faulty-tourneyd: $(DAEMON)
$(FAULTY): $(BUILD)/objects/tests/support/faulty_vfs.o
	@mkdir -p $(@D)
	$(LINK) $^ $(TOOL_LIBS) $(DAEMON_LIBS) -o $@

ifneq ($(findstring -fsanitize=thread,$(CFLAGS)),)
$(BUILD)/tourneyd $(BUILD)/tests/faulty-tourneyd: $(BUILD)/objects/tests/support/visible_close.o
endif

$(FUZZERS): $(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(CORE) $(call objects,tools/input daemon/bots) \
		$(BUILD)/objects/tools/output/message.o
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer $^ $(TOOL_LIBS) -o $@

test-programs: all $(SUITE_PROGRAMS) $(FAULTY)

$(SUITES): %: $(BUILD)/%
	$<

# A daemon's workers lower their own priority, and other tests would starve them. At the lowest
# priority all are equal.
test: ## install what is missing, build, and run the tests
	$(SETUP) install build test
	+@$(REMAKE) -s --output-sync test-programs $(SUITES)
	nice -n 19 $(PYTEST) --numprocesses=$(TESTS_AT_ONCE) \
		$(addprefix --ignore=,$(APART) $(LEFT_OUT)) $(E2E)

test-slurm: ## play a split batch on a real one-node Slurm (needs root)
	$(SETUP) install build test slurm
	+@$(REMAKE) -s all
	$(PYTEST) tests/tools/slurm

soak: ## kill the programs 2,000 times; fail every write and damage every number; play bots on a hostile machine
	$(SETUP) install build test
	+@$(REMAKE) -s test-programs
	TOURNEY_SOAK=1 $(PYTEST) -s tests/daemon/test_kills.py tests/daemon/test_faults.py \
		tests/tools/commands/test_enqueue_faults.py tests/schema/test_damage.py \
		tests/schema/league/test_history.py tests/daemon/bots/test_hostile_machine.py \
		tests/formats/test_migration.py::test_an_upgrade_is_all_or_nothing

fuzzers: $(FUZZERS)

fuzz: ## run libFuzzer on each parser for FUZZ_SECONDS
	$(SETUP) install build fuzz
	+@$(REMAKE) -s fuzzers BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	@set -e; for fuzzer in $(FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%); do mkdir -p $$fuzzer.corpus; \
		$$fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -dict=tests/fuzz/words.dict \
			-artifact_prefix=$$fuzzer. -verbosity=0 -close_fd_mask=2 -print_final_stats=1 $$fuzzer.corpus; done

include tests/passes.mk tests/lint.mk
