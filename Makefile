# make        the program, build/weald       make test    every test
# make run    the meadow                     make lint    formatting, static analysis and types
# make web    the browser files, build/web   make format  mends the formatting
# make install      into PREFIX (/usr/local), under DESTDIR if that is given
# make package      the .deb and the npm tarball, in build/package
# make reference    remakes docs/settings.md from the parameter tables
# make reference-pictures   remakes those that the tests compare with, in tests/pictures
# make gallery      remakes the pictures in docs/pictures
# make test-browsers   the page, the element and the studio in Firefox and WebKitGTK
# make bench        the table in docs/performance.md; ROWS="cpu threads" chooses rows
# make fuzz         runs each fuzzer for SECONDS_EACH=600; FUZZERS="tree set" chooses some
#
# Each installs what it needs first. WINDOW=OFF builds without SDL, MODELS=OFF without Assimp,
# GIS=OFF without GDAL and tinyexr, and STRICT=ON makes the compiler's warnings errors.

WINDOW = ON
MODELS = ON
GIS = ON
STRICT = OFF
PREFIX = /usr/local
SECONDS_EACH = 600
FUZZERS = $(patsubst fuzz/fuzz_%.c,%,$(wildcard fuzz/fuzz_*.c))

INSTALL = scripts/install-packages.sh build $(if $(filter ON,$(WINDOW)),window) $(if $(filter ON,$(MODELS)),models) \
	$(if $(filter ON,$(GIS)),gis)
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING -DWEALD_STRICT=$(STRICT) -DWEALD_WINDOW=$(WINDOW) \
	-DWEALD_MODELS=$(MODELS) -DWEALD_GIS=$(GIS)
CONFIGURE_SANITIZED = CC=clang $(CONFIGURE) -B build/sanitize -DWEALD_TESTS=ON \
	-DWEALD_SANITIZE=ON -DWEALD_FUZZ=ON -DCMAKE_C_FLAGS_RELEASE=-O1
NPM_BIN = node_modules/.bin
NPM_STAMP = node_modules/.package-lock.json
C_FILES = $(shell find bench examples fuzz include scripts src tests -name '*.[ch]')
SCRIPT_FILES = web examples/three 'addons/three/**/*.ts' '{bench,packaging,scripts,tests,.ci}/**/*.js' eslint.config.js

# Debian's emcc looks here for the Node modules that it runs.
EMSCRIPTEN_ENV = NODE_PATH=/usr/share/nodejs

.PHONY: manual install package package-deb package-npm reference reference-pictures fuzz
.PHONY: all gallery gallery-engines run web examples test test-unit test-e2e test-browsers test-importers bench lint format clean
.NOTPARALLEL: # only one apt may run at a time, and ninja uses every core by itself

all:
	@$(INSTALL)
	$(CONFIGURE) -B build/native -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$(CURDIR)/build"
	cmake --build build/native

# With the browser files, which `weald studio` and HTML export need.
run: all web
ifeq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	build/weald render meadow -o meadow.png
	@echo "There is no display, so the meadow was drawn to meadow.png."
else
	build/weald walk meadow
endif

web: $(NPM_STAMP)
	@$(INSTALL) web
	$(EMSCRIPTEN_ENV) emcmake $(CONFIGURE) -B build/wasm -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG"
	$(EMSCRIPTEN_ENV) cmake --build build/wasm
	node scripts/build-web.js

# The man page and the shells' completion, in build/manual.
manual: all
	@scripts/install-packages.sh node
	node packaging/write-manual.js build/weald build/manual

install: all web manual
	cmake --install build/native --prefix "$(PREFIX)"

package: package-npm package-deb

package-npm: web
	node packaging/pack-npm.js build/web build/package

package-deb: all web manual
	@$(INSTALL) deb
	packaging/pack-deb.sh build/native build/package

reference: all
	@scripts/install-packages.sh node
	build/schema | node scripts/write-settings.js > build/settings.md
	mv build/settings.md docs/settings.md

reference-pictures: all $(NPM_STAMP)
	REMAKE_PICTURES=1 node --test tests/e2e/reference.test.js

examples: $(NPM_STAMP)
	node scripts/build-three-example.js

test: test-unit test-e2e

test-unit:
	@$(INSTALL) test
	$(CONFIGURE_SANITIZED)
	cmake --build build/sanitize
	ctest --test-dir build/sanitize --output-on-failure --parallel $$(nproc)

fuzz:
	@$(INSTALL) test
	$(CONFIGURE_SANITIZED)
	cmake --build build/sanitize --target fuzzers
	fuzz/run.sh build/sanitize/fuzz $(SECONDS_EACH) $(FUZZERS)

test-e2e: all web examples package
	@$(INSTALL) end-to-end
	node --test --test-concurrency=2 tests/e2e/*.test.js

test-browsers: all web
	@$(INSTALL) browsers
	xvfb-run -a -s '-screen 0 1000x700x24' node --test tests/browsers/*.test.js

test-importers: all $(NPM_STAMP)
	scripts/engines/run.sh godot --version
	node --test --test-concurrency=1 tests/importers/*.test.js

bench: all web
	@$(INSTALL) bench
	$(EMSCRIPTEN_ENV) cmake --build build/wasm --target grow
	cmake --build build/native --target place
	node bench/run.js $(ROWS)

lint: $(NPM_STAMP)
	@$(INSTALL) test lint
	node scripts/check-includes.js
	node scripts/check-content.js
	@clang-format --dry-run --Werror $(C_FILES)
	$(NPM_BIN)/prettier --log-level=warn --check $(SCRIPT_FILES)
	$(NPM_BIN)/tsc
	$(NPM_BIN)/eslint --max-warnings=0
	shellcheck scripts/*.sh scripts/*/*.sh fuzz/*.sh packaging/*.sh .ci/run
	$(CONFIGURE) -B build/lint -DWEALD_TESTS=ON -DWEALD_FUZZ=ON -DCMAKE_BUILD_TYPE=Debug
	@scripts/tidy.sh build/lint $(filter-out bench/%,$(filter %.c,$(C_FILES)))

format: $(NPM_STAMP)
	@$(INSTALL) lint
	@clang-format -i $(C_FILES)
	$(NPM_BIN)/prettier --log-level=warn --write $(SCRIPT_FILES)

gallery: all $(NPM_STAMP)
	@$(INSTALL) gallery node
	scripts/gallery.sh build/weald

gallery-engines: all $(NPM_STAMP)
	@$(INSTALL) gallery end-to-end
	node scripts/engines/side-by-side.js build/weald

clean:
	rm -rf build

$(NPM_STAMP): package-lock.json
	@scripts/install-packages.sh node
	npm ci
