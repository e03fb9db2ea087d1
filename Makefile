# make run      build the page, serve it and print its address
# make build    write build/index.html, build/engine.wasm and the runtimes in build/packs;
#               PUBLIC_URL=https://name.github.io/repo/ says where links should lead
# make site     build, and gather what a host needs in build/site
# make test     check format, lint and types, then run every test
# make bench    measure the engine and the page; ONLY=race runs one part
# make fuzz     fuzz the reader and the codes; FUZZ_SECONDS=600 runs longer
# make chosen-boards   search for Debug's test boards; MOVES=10 for the other set
# make format   rewrite the sources in the project's format
# Each installs what it lacks, through setup.sh.

.PHONY: build site run test bench fuzz chosen-boards format clean lint lint-quick lint-c test-node test-native
.PHONY: needs-build needs-format needs-fuzz needs-test needs-browsers always

ENGINE_SOURCES := $(sort $(shell find src/engine -name '*.c'))
ENGINE_HEADERS := $(sort $(shell find src/engine -name '*.h'))
HOT_SOURCES := $(patsubst %,src/engine/%.c,tiles/fast/kernel tiles/fast/reach tiles/fast/failures \
	tiles/board tiles/slide tiles/mistakes/program tiles/mistakes/memo gears/turn base/code base/text \
	gears/fast/planes gears/fast/lanes gears/mistakes/faulty_stages)
SCANNING_SOURCES := $(patsubst %,src/engine/%.c,read/lines read/labels read/scan base/span base/json \
	gears/puzzle gears/code gears/lesson/picture)
QUICK_SOURCES := $(HOT_SOURCES) $(SCANNING_SOURCES)
SMALL_SOURCES := $(filter-out $(QUICK_SOURCES),$(ENGINE_SOURCES))
objects = $(1:src/engine/%.c=build/objects/%.o)
PAGE_SOURCES := $(shell find web src/api src/check -type f)
PACK_SOURCES := $(shell find web/runners web/wasm src/api src/check -type f)
PACKING_FILES := $(wildcard web/packing/*.[ch])
NATIVE_SOURCES := $(wildcard tests/native/*.c)
NATIVE_HEADERS := $(wildcard tests/native/*.h)
C_FILES := $(ENGINE_SOURCES) $(ENGINE_HEADERS) $(NATIVE_SOURCES) $(NATIVE_HEADERS)
TOOL_SOURCES := tests/tools/choose-boards.c
# `make build` remembers it, so that `make run` and `npm pack` do not lose it.
PUBLIC_URL ?= $(shell cat build/last-address.txt 2>/dev/null)
export PUBLIC_URL
RELEASE := 1283b6f
MOVES ?= 5
EFFORT ?= $(if $(filter 5,$(MOVES)),400000,20000)
FUZZ_SECONDS ?= 60
FUZZ_TARGETS := reader codes
FUZZ_SOURCES := $(wildcard tests/native/fuzz/*.c)
FUZZ_HEADERS := $(wildcard tests/native/fuzz/*.h)
FUZZ_OBJECTS := $(patsubst %.c,build/fuzz/%.o,$(ENGINE_SOURCES) tests/native/check.c $(FUZZ_SOURCES))
FUZZ_MAINS := $(FUZZ_TARGETS:%=build/fuzz/tests/native/fuzz/%.o)
FORMATTED_FILES := $(C_FILES) $(FUZZ_SOURCES) $(FUZZ_HEADERS) $(TOOL_SOURCES) $(PACKING_FILES) \
	$(wildcard web/listings/*.c web/listings/*.cpp web/listings/*.java web/runners/java/*.java)
NODE_TESTS := $(sort $(shell find tests -name '*.test.js'))

# One file more than there are cores, since the browser tests often wait.
TEST_JOBS ?= $(shell node -p "Math.min(4, os.availableParallelism() + 1)")
CORES = $(shell getconf _NPROCESSORS_ONLN)
# The analyser's steps for one function. clang's own limit, 225000, takes over three times as long.
ANALYSER_STEPS ?= 40000
SIDE_BY_SIDE := --no-print-directory NEEDS_MET=yes
BIN := node_modules/.bin
# Only lint has -Werror: a toolchain that warns about its own version must still build.
C_FLAGS := -std=c11 -Isrc/engine -Wall -Wextra -Wpedantic -Wshadow -Wconversion
WASM_FLAGS := -msimd128 -mbulk-memory
# Under -Os and -Oz, Emscripten 3.1 inlines nothing unless asked, even where that saves bytes.
SMALL_FLAGS := -Oz -finline-functions -flto
# Binaryen lays the control flow out afresh, which comes out smaller.
SHRINK_FLAGS := -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz
LINK_FLAGS := --no-entry -sSTANDALONE_WASM \
	-sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=256MB -sTOTAL_STACK=1MB \
	-sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_malloc,_free --js-library build/imports.js
# Warnings are left to emcc and clang-tidy, since each host compiler has its own.
SANITIZER_FLAGS := -std=c11 -Isrc/engine -O1 -g -fno-omit-frame-pointer \
	-fsanitize=address,undefined -fno-sanitize-recover=all

build: needs-build
	@$(MAKE) -s $(SIDE_BY_SIDE) -j$(CORES) build/index.html
	@cp build/address.txt build/last-address.txt

site: build
	@rm -rf build/site && mkdir build/site
	@cd build && cp -R index.html offline.js preview.png packs site
	@find build/site -name '*.json' -delete

run: build
	@node src/cli/main.js serve

# The linting of C and the native test are niced: they fill the time in which the rest waits.
test: needs-test needs-browsers lint-quick
	@$(MAKE) $(SIDE_BY_SIDE) -j$$(($(CORES) + 2)) test-node test-native lint-c

bench: needs-test build build/baseline build/gears-baseline build/release/build/index.html
	@node tests/bench/index.js $(ONLY)

fuzz: $(FUZZ_TARGETS:%=build/fuzz/%)
	@tests/native/fuzz/run.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)

chosen-boards: build/choose-boards
	@$< $(MOVES) $(EFFORT)

format: needs-format
	$(BIN)/biome check --write
	@clang-format -i $(FORMATTED_FILES)

clean:
	rm -rf build

lint: lint-quick lint-c

lint-quick: needs-test
	$(BIN)/biome check --error-on-warnings
	$(BIN)/tsc
	@echo clang-format; clang-format --dry-run --Werror $(FORMATTED_FILES)
	@echo pyflakes; "$$(command -v pyflakes3 || echo pyflakes)" web/listings web/runners

# Huge pages, where glibc can ask for them, save the analyser a tenth of its time.
lint-c: export GLIBC_TUNABLES := glibc.malloc.hugetlb=1
lint-c: needs-test
	@echo emcc -Werror; nice emcc $(C_FLAGS) -Werror $(WASM_FLAGS) -fsyntax-only \
		$(ENGINE_SOURCES) $(filter %.c,$(PACKING_FILES))
	@echo clang-tidy; printf '%s\n' $(ENGINE_SOURCES) $(NATIVE_SOURCES) $(FUZZ_SOURCES) $(TOOL_SOURCES) | \
		nice -n 19 xargs -P $(CORES) -I FILE clang-tidy --quiet FILE -- $(C_FLAGS) -Werror -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STEPS)
	@nice -n 19 clang-tidy --quiet --header-filter=web/ $(filter %.c,$(PACKING_FILES)) -- $(C_FLAGS) -Werror \
		-fno-caret-diagnostics --target=wasm32 $(WASM_FLAGS) --sysroot="$$(em-config CACHE)/sysroot"

# The tests expect a build that was told no address.
test-node: override PUBLIC_URL :=
# No test leaves the machine, and Node would read the extra certificates at each of its many starts.
test-node: needs-test needs-browsers build/index.html
	@unset NODE_EXTRA_CA_CERTS MAKEFLAGS; \
		node --test --test-concurrency=$(TEST_JOBS) --test-reporter=spec \
		$$(node tests/tools/group-tests.js $(NODE_TESTS))

test-native: build/native-test
	nice build/native-test

# The page has a size limit, so only the code that runs in long loops is compiled for speed.
# The kernel is vectorised by hand, and elsewhere unrolling only adds bytes.
$(call objects,$(HOT_SOURCES)): OPTIMISE := -O3 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize
$(call objects,$(SCANNING_SOURCES)): OPTIMISE := -Os -finline-functions

build/objects/%.o: src/engine/%.c $(ENGINE_HEADERS) Makefile | needs-build
	@mkdir -p $(@D)
	@emcc $(C_FLAGS) $(OPTIMISE) -flto $(WASM_FLAGS) -c $< -o $@

# Tells the linker that the host supplies this function. src/api/engine.js has the real one.
build/imports.js:
	@mkdir -p build
	@echo 'mergeInto(LibraryManager.library, { host_should_stop: function () {} });' > $@

# Written under another name first, so that nothing ever loads half an engine.
build/engine.wasm: $(call objects,$(QUICK_SOURCES)) $(SMALL_SOURCES) build/imports.js
	@echo emcc $@; partial=build/partial-$$$$.wasm; \
		emcc $(C_FLAGS) $(SMALL_FLAGS) $(WASM_FLAGS) $(LINK_FLAGS) $(SHRINK_FLAGS) $(filter-out %.js,$^) \
		-o $$partial && mv $$partial $@

# The two halves of the page's packing, which run the same model.
build/pack.wasm: MEMORY := 64MB
build/unpack.wasm: MEMORY := 8MB
build/pack.wasm build/unpack.wasm: build/%.wasm: web/packing/%.c $(PACKING_FILES) Makefile | needs-build
	@mkdir -p build
	@echo emcc $@; emcc $(C_FLAGS) -O3 -flto $(WASM_FLAGS) --no-entry -sSTANDALONE_WASM \
		-sINITIAL_MEMORY=$(MEMORY) -sTOTAL_STACK=64KB $< $(filter-out %pack.c %.h,$(PACKING_FILES)) -o $@

build/baseline build/gears-baseline: build/%: tests/bench/%.c
	@mkdir -p build
	$(CC) -O2 $< -o $@

# The benchmark runs the release beside today's code.
build/release/build/index.html:
	rm -rf build/release && mkdir -p build/release
	git archive $(RELEASE) | tar -x -C build/release
	env -u MAKEFLAGS $(MAKE) -C build/release build

build/choose-boards: $(C_FILES) $(TOOL_SOURCES) | needs-test
	@mkdir -p build
	$(CC) -std=c11 -Isrc/engine -O3 -flto $(filter-out src/engine/exports/%,$(ENGINE_SOURCES)) \
		$(TOOL_SOURCES) -o $@

# Quick unless a runtime has changed, since each pack keeps the parts that are up to date.
# A folder is newer once a part has been taken out of it.
PACK_FOLDERS := build/packs/examiner build/packs/python build/packs/clang
$(PACK_FOLDERS): ;
build/packs/index.json: $(PACK_SOURCES) package-lock.json $(PACK_FOLDERS) | needs-build
	@node web/runners/packs/build.js

# It keeps its date unless the address has changed.
build/address.txt: always | needs-build
	@node web/hosting/write-address.js

build/preview.png: $(wildcard web/hosting/* src/api/picture/*) package-lock.json | needs-build
	@mkdir -p build
	@node web/hosting/write-preview.js

build/index.html: build/address.txt build/engine.wasm build/pack.wasm build/unpack.wasm \
		build/packs/index.json build/preview.png $(PAGE_SOURCES) package-lock.json | needs-build
	@node web/build.js

build/native-test: $(C_FILES) Makefile | needs-test
	@mkdir -p build
	@echo $(CC) $@; nice $(CC) $(SANITIZER_FLAGS) $(ENGINE_SOURCES) $(NATIVE_SOURCES) -o $@

# Only the engine's coverage guides the fuzzer. Tracing comparisons is slow, and pays only in parsers.
build/fuzz/src/%.o: COVERAGE := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
build/fuzz/src/engine/read/%.o build/fuzz/src/engine/link/%.o: COVERAGE := -fsanitize=fuzzer-no-link

build/fuzz/%.o: %.c $(ENGINE_HEADERS) $(NATIVE_HEADERS) $(FUZZ_HEADERS) Makefile | needs-fuzz
	@mkdir -p $(@D)
	@clang $(SANITIZER_FLAGS) $(COVERAGE) -Wno-pass-failed -c $< -o $@

$(FUZZ_TARGETS:%=build/fuzz/%): build/fuzz/%: $(FUZZ_OBJECTS)
	@echo clang $@; clang $(SANITIZER_FLAGS) -fsanitize=fuzzer \
		$(filter-out $(FUZZ_MAINS),$^) $(filter %/$*.o,$(FUZZ_MAINS)) -o $@

# Package managers take a lock, so work runs side by side only in a second make, which installs nothing.
ifndef NEEDS_MET
.NOTPARALLEL:

needs-build:
	@./setup.sh npm-packages emscripten

needs-format:
	@./setup.sh npm-packages clang-format

needs-fuzz:
	@CC=clang ./setup.sh libfuzzer simde

needs-test:
	@CC='$(CC)' ./setup.sh npm-packages emscripten chromium korean-font clang-format clang-tidy \
		sanitizers simde cpp jdk python pyflakes poppler

needs-browsers:
	@./setup.sh --optional headless-shell firefox webkit
endif
