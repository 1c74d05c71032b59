# Pushing a tag like v1.2.0 tests that commit, and publishes its zip and manifest as a release of this repository.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      TAG: ${{ github.ref_name }}
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Build the zip and the manifest
        run: npm run package -- "$RELEASES/download/$TAG" --latest "$RELEASES/latest/download" --tag "$TAG"
      - name: Test
        run: npm run test:all
      - name: Publish
        # A version like 1.2.0-beta.1 does not become the latest, so Foundry offers it to nobody as an update.
        run: |
          case "$TAG" in *-*) kind=--prerelease ;; *) kind=--latest ;; esac
          gh release create "$TAG" release/junk-horizon.zip release/system.json --verify-tag --generate-notes "$kind"
        env:
          GH_TOKEN: ${{ github.token }}
