# The web page's tests and checks; the Makefile includes this.

.PHONY: test-web test-firefox lint-web

test-web: ## test the web page in headless Chromium
	$(SETUP) install build test web
	+@$(REMAKE) -s all
	$(PYTEST) --ignore=tests/daemon/web/static/test_firefox.py tests/daemon/web/static

# Debian has no geckodriver.
test-firefox: ## look at every view in headless Firefox (needs micromamba)
	$(SETUP) install build test firefox
	tests/environment.sh $(abspath $(BUILD))/firefox firefox=157.0 geckodriver=0.37.1
	+@$(REMAKE) -s all
	$(PYTEST) tests/daemon/web/static/test_firefox.py

# Each page is checked with only the scripts that page.c gives it.
page_scripts = $(addprefix daemon/web/static/, \
	$(shell sed -n '/^EMBED_TEXTS.web_$(1)_scripts/,/;/p' daemon/web/page.c | grep -o '[a-z_]*\.js'))
check_types = tsc --allowJs --checkJs --strict --noEmit --target es2020 --lib es2020,dom,dom.iterable \
	daemon/web/static/*.d.ts $(call page_scripts,shared) $(call page_scripts,$(1))

# Debian's eslint keeps its modules where only Debian's build of Node.js looks.
lint-web: export NODE_PATH := /usr/share/nodejs
lint-web: ## type-check and lint the web page's JavaScript
	$(SETUP) install lint-web
	$(call check_types,organiser)
	$(call check_types,players)
	$(call check_types,entrants)
	eslint --no-eslintrc --config tests/daemon/web/static/eslint.yml --format unix daemon/web/static/*.js
