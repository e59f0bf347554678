# Passes that run the tests again on another build; tests.mk includes this. Each is brief
# (docs/testing.md), and takes the tests that can show what it looks for.

# These try bots with `tourney match`, and hardly use the daemon or the database.
LONE_BOTS := $(patsubst %,tests/daemon/bots/test_%.py,archives clocks fault match projects protocols refereed sandbox)
# These keep several threads at work: the daemon's, or those of a long enqueue.
THREADED := tests/daemon tests/schema/league/test_history.py tests/schema/league/test_league_play.py \
	tests/tools/commands/test_enqueue_faults.py

# The extension is never sanitized, so it is linked from the objects of the plain build.
SANITIZED = $(REMAKE) test STRICT= EXTENSION='$(EXTENSION)'
# Thousands of short processes start sooner if gcc's two runtimes are linked in, as clang's are.
STATIC_RUNTIMES = $(if $(findstring clang,$(shell $(CC) --version)),,-static-libasan -static-libubsan)

.PHONY: test-asan test-tsan test-versions test-oldest test-newest extension

test-asan test-tsan test-oldest: export TOURNEY_BRIEF := 1
test-asan test-tsan: export TOURNEY_SANITIZED := 1

extension:
	$(SETUP) install build test
	+@$(REMAKE) -s $(BUILD)/tourney.so

test-asan: extension ## the tests, under AddressSanitizer and UndefinedBehaviorSanitizer
	+@$(SANITIZED) BUILD=$(BUILD)/asan LDFLAGS='$(LDFLAGS) $(STATIC_RUNTIMES)' \
		CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'

# Older sanitizer runtimes cannot start under the wider address randomisation of newer kernels.
test-tsan: extension ## the tests that keep threads at work, under ThreadSanitizer
	+@setarch -R $(SANITIZED) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g1 -fsanitize=thread' \
		SUITES= E2E='$(THREADED)' LEFT_OUT='$(LONE_BOTS)'

test-versions: test-oldest test-newest ## both test-oldest and test-newest

# The engine uses neither library.
test-oldest: ## the tests, on the oldest SQLite and libuv (needs micromamba)
	$(SETUP) install build test
	+@tests/versions.sh oldest $(BUILD)/oldest test STRICT= CFLAGS=-O1 \
		SUITES='$(filter-out tests/engine/%,$(SUITES))' LEFT_OUT='$(LONE_BOTS)'

# The sanitizers watch our own code, whichever libraries it runs on. So one run does both jobs.
test-newest: ## test-asan, on the newest SQLite and libuv (needs micromamba)
	$(SETUP) install build test
	+@tests/versions.sh newest $(BUILD)/newest test-asan STRICT= CFLAGS=-O1
