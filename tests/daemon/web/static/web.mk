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

# Debian's eslint keeps its modules where only Debian's build of Node.js looks.
lint-web: export NODE_PATH := /usr/share/nodejs
lint-web: ## type-check and lint the web page's JavaScript
	$(SETUP) install lint-web
	tsc --allowJs --checkJs --strict --noEmit --target es2020 --lib es2020,dom,dom.iterable \
		daemon/web/static/*.d.ts daemon/web/static/*.js
	eslint --no-eslintrc --config tests/daemon/web/static/eslint.yml --format unix daemon/web/static/*.js
