# Installing and packaging (docs/reference/install.md); the Makefile includes this.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^.define TOURNEY_VERSION "\(.*\)"/\1/p' engine/base/version.h)

# Through the environment, so that the paths need no quoting here.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)

.PHONY: install uninstall deb dist test-install

install: all ## install under PREFIX (default /usr/local), staged in DESTDIR if given
	tools/packaging/files.sh install $(BUILD)

uninstall: ## remove what install put under the same PREFIX and DESTDIR
	tools/packaging/files.sh uninstall $(BUILD)

# Debian's flags, and then any that we were given.
hardened = $(1)="$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(1)) $($(1))"

deb: ## install what is missing, and build a Debian package in the build folder
	$(SETUP) install build deb
	+@$(REMAKE) -s all BUILD=$(BUILD)/deb $(foreach name,CFLAGS CPPFLAGS LDFLAGS,$(call hardened,$(name)))
	tools/packaging/deb.sh $(BUILD)/deb $(BUILD) $(VERSION)

dist: ## write a source tarball of the last commit to the build folder
	@mkdir -p $(BUILD)
	git archive --prefix=tourney-$(VERSION)/ -o $(BUILD)/tourney-$(VERSION).tar.gz HEAD

test-install: ## test installing, the package and the tarball of the last commit (needs root)
	$(SETUP) install build test deb test-install
	+@$(REMAKE) -s all
	$(PYTEST) tests/tools/packaging
