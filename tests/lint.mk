# Checks that read the sources; tests.mk includes this.

SOURCES = $(shell find engine schema daemon tools tests -name '*.[ch]' | sort)
SCRIPTS = .ci/run $(shell find tools tests -name '*.sh' -o -name '*.bash')
PYTHON_SOURCES = $(shell find daemon tools tests/bench -name '*.py' -type f)

.PHONY: lint tidy format

# Only what was built with -Werror goes into the folder `strict`. CI's tests have built it already.
lint: ## format, clang-tidy, strict warnings, the layers, shell and Python checks
	$(SETUP) install build test lint
	@clang-format --dry-run --Werror $(SOURCES)
	tests/layers.sh
	@shellcheck $(SCRIPTS)
	$(PYTHON) -m flake8 daemon tools tests
	@$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy $(PYTHON_SOURCES)
	+@$(REMAKE) -s test-programs bench-programs tidy BUILD=$(BUILD:/strict=)/strict STRICT=-Werror
	@echo 'lint: clean'

tidy: $(patsubst %.o,%.tidy,$(call objects,engine schema daemon tools tests) \
	$(BUILD)/objects/daemon/bots/adapters/stack.o)

# A file is read again when its object has changed. Tests that run meanwhile go first.
$(BUILD)/objects/%.tidy: $(BUILD)/objects/%.o .clang-tidy
	@said=$$(nice -n 19 clang-tidy --quiet $*.c -- $(LANGUAGE) $(WARNINGS) 2>&1) || \
		{ echo "$$said"; exit 1; }
	@touch $@

format: ## apply clang-format
	@clang-format -i $(SOURCES)
