name: Try the action
on:
  workflow_dispatch:
permissions: read-all
jobs:
  guard:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: mvn -q dependency:copy -Dartifact=org.eclipse.jdt:ecj:3.47.0 -DoutputDirectory="$RUNNER_TEMP/build"
      - uses: ./
        with:
          compiler: ecj
          build: ${{ runner.temp }}/build
          baseline: 3.47.0
          minutes: 1
