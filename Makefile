VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BIN     := bin

GOLANGCI_LINT := v2.15.0
ACTIONLINT    := v1.7.12
TYPESCRIPT    := 5.9.3
LIGHTHOUSE    := 12.2.3
NTFY_VERSION  := 2.21.0

WASM   := GOOS=js GOARCH=wasm
LINK   := -ldflags="-s -w -X 'main.version=$(VERSION)'"
LINTER := bin/golangci-lint-$(GOLANGCI_LINT)/golangci-lint
ACTION := bin/actionlint-$(ACTIONLINT)/actionlint
TSC    := bin/typescript-$(TYPESCRIPT)/node_modules/.bin/tsc
AUDIT  := bin/lighthouse-$(LIGHTHOUSE)/node_modules/.bin/lighthouse

CONDA_NTFY := $(CURDIR)/bin/ntfy/bin/ntfy
NTFY       ?= $(or $(shell command -v ntfy),$(if $(shell command -v micromamba),$(CONDA_NTFY)))

.PHONY: help run build site example test test-relay test-engines test-orca fuzz lint bench bench-verdicts pictures chrome

help: ## list these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

run: build ## build, and serve the game on 127.0.0.1:8000
	$(BIN)/tictactoe serve -addr 127.0.0.1:8000

# The overlay embeds the wasm as if it lay in web/static, while it stays in bin.
build: ## build bin/tictactoe, which needs nothing beside it; VERSION=v names it
	go run ./web/smallwasm -o $(BIN)/app.wasm -version '$(VERSION)' ./web/internal/wasm/client
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > $(BIN)/wasm_exec.js
	@echo '{"Replace": {"web/static/app.wasm": "$(BIN)/app.wasm", "web/static/wasm_exec.js": "$(BIN)/wasm_exec.js"}}' > $(BIN)/overlay.json
	CGO_ENABLED=0 go build -trimpath -buildvcs=false $(LINK) -overlay $(BIN)/overlay.json -o $(BIN)/tictactoe .

site: build ## write the static site into dist; SITE_URL=URL is its address, and RELAY=URL or RELAY=off its relay
	$(BIN)/tictactoe export $(if $(strip $(RELAY)),-relay '$(RELAY)') $(if $(strip $(SITE_URL)),-url '$(SITE_URL)') dist

example: ## serve a go-app program that embeds the components, on 127.0.0.1:8001
	go run ./web/smallwasm -o bin/example/web/app.wasm ./app/example
	go build -o bin/example/example ./app/example
	cp web/static/icons/icon.svg bin/example/web/
	cd bin/example && ./example

# The browser tests build the program themselves, which Go's test cache cannot see. They also
# wait a lot, so four run at once even on two cores.
test: chrome ## run every test, those in a real browser included
	go test -count=1 -parallel 4 -timeout 30m ./...

test-relay: chrome ## run the live tests against a real ntfy server on loopback: $NTFY, the PATH's, or conda-forge's
	@test -n "$(NTFY)" || { echo "No ntfy server found. Install one (https://docs.ntfy.sh/install) or micromamba, or set NTFY to its path."; exit 1; }
	@test "$(NTFY)" != "$(CONDA_NTFY)" -o -x "$(NTFY)" || micromamba create -q -y -p bin/ntfy -c conda-forge ntfy=$(NTFY_VERSION)
	go test -count=1 ./web/e2e -run Live -ntfy "$(NTFY)"

test-engines: ## play in Firefox and in WebKit: on a secure origin, on plain HTTP, in a frame and offline
	go run ./web/internal/testkit/install -engines
	go test -count=1 -timeout 20m -tags engines -v -skip Orca ./web/engines

test-orca: chrome ## play every game, a review and a puzzle by ear, under the screen reader Orca
	go run ./web/internal/testkit/install -orca
	xvfb-run -a dbus-run-session go test -count=1 -timeout 20m -tags engines -v -run Orca ./web/engines

FUZZTIME ?= 2m
fuzz: ## fuzz the parsers of links, saves and live messages, each for FUZZTIME
	go test -run '^$$' -fuzz . -fuzztime $(FUZZTIME) ./app/internal/link
	go test -run '^$$' -fuzz . -fuzztime $(FUZZTIME) ./app/internal/save
	go test -run '^$$' -fuzz . -fuzztime $(FUZZTIME) ./app/internal/live

lint: $(LINTER) $(ACTION) $(TSC) ## check the Go for both builds, the JavaScript and the workflow
	@unformatted=$$(gofmt -l main.go app rules web); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet -tags engines,pictures ./...
	$(WASM) go vet ./...
	$(LINTER) run --build-tags engines,pictures
	$(WASM) $(LINTER) run
	$(TSC) -p web/tsconfig.json
	$(TSC) -p web/tsconfig.worker.json
	$(ACTION) .github/workflows/*.yml

bench: chrome $(AUDIT) ## measure start-up, size, speed and the computer's strength (about 25 minutes)
	go test -run '^$$' -bench . -skip Verdicts -p 1 -timeout 30m ./rules/...
	go test -run '^$$' -bench . -benchtime 1x -p 1 -timeout 30m ./web/internal/relay ./web/internal/wasm
	go test -run '^$$' -bench . -benchtime 1x -timeout 40m ./web/bench -lighthouse "$(CURDIR)/$(AUDIT)"

bench-verdicts: ## check the review of 1,500 lost rounds of Ultimate (about 30 minutes)
	go test -run '^$$' -bench Verdicts -benchtime 1x -timeout 3h ./rules/computer

pictures: chrome ## draw the PNG icons, the link preview and the README's screenshot again
	go test -count=1 -tags pictures -run Pictures ./web/e2e

chrome:
	go run ./web/internal/testkit/install

$(LINTER):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT)

$(ACTION):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT)

$(TSC):
	npm install --silent --no-audit --no-fund --prefix bin/typescript-$(TYPESCRIPT) typescript@$(TYPESCRIPT)

$(AUDIT):
	npm install --silent --no-audit --no-fund --prefix bin/lighthouse-$(LIGHTHOUSE) lighthouse@$(LIGHTHOUSE)
