# What `make eval` runs. The compiler gives the same files each time, so one trial is enough.
trials: 1
tasks:
  - name: example
    repo: ../v2r/flows/example
    graders: &judged
      free_of_vue: true
      commands: ['"$V2R_PYTHON" compiler/judge.py "$V2R_APP_DIR/../scenarios.json" "$V2R_VUE_DIST" "$V2R_REACT_DIST"']
  # Its reports page is behind a login that lives only in memory, so only the judge can pass it.
  - name: semantics
    repo: ../tests/apps/semantics
    graders: {<<: *judged, verified: ["*", "/*", "/rangers/**", "/guards/*"]}
  - {name: reports, repo: ../tests/apps/reports, graders: *judged}
  - {name: academy, repo: compiler/apps/academy, graders: *judged}
  - {name: freight, repo: compiler/apps/freight, graders: *judged}
  - {name: lettings, repo: compiler/apps/lettings, graders: *judged}
  - {name: wholesale, repo: compiler/apps/wholesale, graders: *judged}
  - {name: harbor, repo: kit/apps/harbor, graders: *judged}
  - {name: books, repo: kit/apps/books, graders: *judged}

  # Each folder with a __main__.py measures something of its own. Its tables go to the trial's commands.log.
  - {name: libraries, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.libraries']}}
  - {name: causes, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.causes']}}
  - {name: evolve, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.evolve']}}
  - {name: kit, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.kit']}}
  - {name: plain, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.plain --least 1 v2r/flows/example evals/kit/apps/books']}}
  - {name: resume, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.resume']}}
  - {name: verifier, graders: {commands: ['cd .. && "$V2R_PYTHON" -m evals.verifier']}}
