import type { Project } from "../story.ts";

export const platform: Project = {
  name: "platform",
  callers: ["envs/staging/main.tf", "envs/production/main.tf", "docs/runbook.md"],
  testCommand: "terraform test",
  passed: (test, count) => `  run "${test}"... pass\n\nSuccess! ${count} passed, 0 failed.`,
  failed: (test, failure, count) => `  run "${test}"... fail\n\n${failure}\n\nFailure! ${count - 1} passed, 1 failed.`,
  stories: [
    {
      issue: "OPS-402",
      pullRequest: 210,
      branch: "fix/idle-timeout",
      title: "Sporadic 502s from the load balancer",
      query: "keep-alive timeout",
      report:
        "About one request in 4,000 gets a 502 Bad Gateway, and the application logs show nothing for them. It's worse when traffic is low.",
      file: "modules/service/main.tf",
      symbol: "service_environment",
      source: "locals {\n  service_environment = {\n    PORT               = 8080\n    KEEP_ALIVE_SECONDS = 5\n  }\n}",
      before: "KEEP_ALIVE_SECONDS = 5",
      after: "KEEP_ALIVE_SECONDS = var.balancer_idle_seconds + 5",
      test: "idle_connections_are_reused",
      failure: "Error: Test assertion failed\n3 of 500 probes failed: read ECONNRESET, target_status_code=-",
      hunch:
        "The application never sees these requests, and quiet periods make it worse. Idle connections are the suspect.",
      cause:
        "The service's keep-alive timeout is 5 seconds and the balancer's is 60. Now and then the balancer sends a request down a socket that the service is just closing.",
      objection: "Could the CDN retry on 502 instead?",
      decision:
        "It would replay POST requests as well, and checkout is not safe to repeat. We make the service outwait the balancer, and derive one value from the other so that they cannot drift.",
      risk: "Idle sockets now outlive the 30 second grace period, so shutdown has to close them itself.",
    },
    {
      issue: "OPS-417",
      pullRequest: 216,
      branch: "fix/liveness-probe",
      title: "A database failover restarted every pod",
      query: "liveness probe",
      report:
        "Tuesday's failover took 40 seconds but the shop was down for eleven minutes. I need to understand why for the postmortem.",
      file: "modules/service/probes.tf",
      symbol: "liveness_probe",
      source:
        'liveness_probe {\n  http_get {\n    path = "/health/deep"\n    port = 8080\n  }\n  failure_threshold = 3\n}',
      before: '"/health/deep"',
      after: '"/health/alive"',
      test: "pods_survive_failover",
      failure:
        "Error: Test assertion failed\nWarning  Unhealthy  kubelet  HTTP probe failed with statuscode: 503\nWarning  BackOff    kubelet  12 of 12 pods in CrashLoopBackOff",
      hunch:
        "The database came back quickly, so we prolonged the outage ourselves. The restart counts all jump in the same minute.",
      cause:
        "The liveness probe queries the database. When that went away Kubernetes killed every healthy pod, and the restart back-off kept them down long after it returned.",
      objection: "Why not raise the failure threshold?",
      decision:
        "Any threshold is a guess at the length of the next outage, and a restart never repairs a database. We check dependencies only for readiness, and restart only a process that is stuck.",
      risk: "A pod with a wedged pool no longer heals itself, so we need an alert on pods that stay unready.",
    },
    {
      issue: "OPS-433",
      pullRequest: 221,
      branch: "fix/certificate-renewal",
      title: "The wildcard certificate is not renewing",
      query: "certificate renewal",
      report: "The staging wildcard certificate expires in six days. It should have renewed itself three weeks ago.",
      file: "modules/dns/iam.tf",
      symbol: "acme_solver",
      source:
        'data "aws_iam_policy_document" "acme_solver" {\n  statement {\n    actions   = ["route53:ChangeResourceRecordSets"]\n    resources = [var.legacy_zone_arn]\n  }\n}',
      before: "var.legacy_zone_arn",
      after: "aws_route53_zone.public.arn",
      test: "solver_can_write_challenge",
      failure:
        "Error: Test assertion failed\nAccessDenied: cert-manager is not authorized to perform route53:ChangeResourceRecordSets",
      hunch: "The last good run was before the DNS migration. The challenge record may be going to the wrong zone.",
      cause:
        "Certificate renewal has failed ever since the DNS migration, because the solver's role may only write to the old hosted zone.",
      objection: "Can we use the HTTP challenge and forget about IAM?",
      decision:
        "Wildcards can only be issued through the DNS challenge, and preview environments depend on one. We point the policy at the new zone and keep it limited to that zone.",
      risk: "Production uses the same module and expires 19 days later, so it needs this applied too.",
    },
  ],
};
