# `make help` lists the targets.

BUILD ?= build
CFLAGS ?= -O2 -g
PYTHON ?= /usr/bin/python3

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wundef -Wvla
LANGUAGE := -std=c11 -D_GNU_SOURCE -I.
# Fused multiply-adds would round ratings differently from one processor to the next.
# gcc before 12 does not vectorise at -O2 unless asked.
COMPILE = $(CC) $(LANGUAGE) -pthread -ffp-contract=off -ftree-vectorize $(WARNINGS) $(STRICT) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
SETUP = @CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' PYTHON='$(PYTHON)' tools/setup.sh
REMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

# The objects of the C files in some folders, at any depth. Adapters are compiled with bots instead.
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(sort $(shell find $(1) -name '*.c' ! -path '*/adapters/*')))
CORE := $(filter-out %/extension/entry.o,$(call objects,engine schema))
EXTENSION := $(patsubst $(BUILD)/objects/%,$(BUILD)/objects/loadable/%,$(call objects,engine schema))
SHARED := $(CORE) $(call objects,daemon/bots daemon/cli daemon/web)
DAEMON := $(CORE) $(call objects,daemon)
TOOL := $(SHARED) $(call objects,tools/*.c tools/commands tools/input tools/output tools/roster)
BOT_LIBS := -larchive -lseccomp -luv
DAEMON_LIBS := -lmicrohttpd $(BOT_LIBS) -lsqlite3 -lutf8proc -lmd -lm
TOOL_LIBS := -lcsv -lsmartcols $(BOT_LIBS) -lsqlite3 -lutf8proc -lmd -lm

.PHONY: all docs check-packages demo clean help
.DELETE_ON_ERROR:
.SECONDARY:

PROGRAMS := $(BUILD)/tourney $(BUILD)/tourneyd

all: $(PROGRAMS) $(PROGRAMS:=.1) $(BUILD)/tourney.so ## build both programs, their man pages and the SQLite extension

$(BUILD)/tourney: $(TOOL)
	$(LINK) $^ $(TOOL_LIBS) $(LDLIBS) -o $@

$(BUILD)/tourneyd: $(DAEMON)
	$(LINK) $^ $(DAEMON_LIBS) $(LDLIBS) -o $@

# It keeps only what its entry reaches. A sanitizer's runtime cannot be loaded into a plain shell.
$(BUILD)/tourney.so: override CFLAGS := $(filter-out -fsanitize%,$(CFLAGS)) -fPIC \
	-fvisibility=hidden -ffunction-sections -fdata-sections
$(BUILD)/tourney.so: $(EXTENSION)
	@mkdir -p $(@D)
	$(LINK) -shared -Wl,--gc-sections,-z,defs $^ -lutf8proc -lmd -lm $(LDLIBS) -o $@

$(BUILD)/%.1: tools/packaging/man.awk docs/reference/commands.md docs/man/%.1.in
	@mkdir -p $(@D)
	awk -f $^ >$@

docs: $(PROGRAMS) ## rewrite docs/reference/commands.md from the programs' help
	$(PYTHON) tools/packaging/commands_page.py $(BUILD) >$(BUILD)/commands.md
	mv $(BUILD)/commands.md docs/reference/commands.md

# An object also depends on the text that it builds in (engine/base/embed.h).
define compile
@mkdir -p $(@D)
$(COMPILE) $(1) -MMD -MP -c $< -o $@
@sed -n 's|^EMBED_TEXT(.*"\(.*\)");$$|$@: \1\n\1:|p' $< >> $(@:.o=.d)
endef

$(BUILD)/objects/%.o: %.c | check-packages
	$(compile)

$(BUILD)/objects/loadable/%.o: %.c | check-packages
	$(call compile,-include schema/extension/host.h)

$(BUILD)/objects/daemon/web/page.o: $(wildcard daemon/web/static/*)

check-packages:
	$(SETUP) check build

demo: ## install what is missing, build, and play example batches and leagues
	$(SETUP) install build bots
	+@$(REMAKE) -s all
	@tools/demo.sh $(BUILD)

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(filter-out %.d,$(MAKEFILE_LIST)) | expand -t 15

-include tests/tests.mk $(sort $(shell find tests -mindepth 2 -name '*.mk' 2>/dev/null))
-include tools/packaging/install.mk
-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
