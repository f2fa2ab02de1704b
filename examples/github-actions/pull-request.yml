# Copy to .github/workflows/. It expects truegreen among the project's devDependencies.
# To accept a finding, give the pull request a label with its id, such as `accept:5d41402a`.
name: truegreen diff

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

concurrency:
  group: truegreen-diff-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  # Make this job required. It runs the change's code, so its token can only read.
  diff:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - name: Judge the change
        env:
          LABELS: ${{ join(github.event.pull_request.labels.*.name, ',') }}
        run: |
          accepted=$(tr , '\n' <<< "$LABELS" | sed -nE 's/^accept:([0-9a-f]+)$/--accept=\1/p')
          npx truegreen diff --since "origin/$GITHUB_BASE_REF" $accepted \
            --format markdown --output "$RUNNER_TEMP/comment.md"
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: comment
          path: ${{ runner.temp }}/comment.md
          overwrite: true

  # The only job that may write, and it runs none of the project's code. A fork's token cannot write at all.
  comment:
    needs: diff
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v6
        with: { name: comment }
      - name: Write the comment, or bring it up to date
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          issues="repos/$GITHUB_REPOSITORY/issues"
          ours='.[] | select(.user.type == "Bot" and (.body | startswith("## truegreen diff"))) | .id'
          id=$(gh api "$issues/$NUMBER/comments" --paginate --jq "$ours" | tail -n 1)
          if [ -n "$id" ]; then
            gh api --method PATCH "$issues/comments/$id" --field body=@comment.md --silent
          else
            gh api --method POST "$issues/$NUMBER/comments" --field body=@comment.md --silent
          fi
