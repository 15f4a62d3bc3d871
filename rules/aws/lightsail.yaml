version: 1
rules:
  - id: aws-lightsail-instance-settings
    kind: lost-child
    fact: An instance's open ports and attachments go with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/lightsail-2016-11-28/DeleteInstance
    target: { type: aws_lightsail_instance, key: name }
    referrers:
      - {
          type:
            [
              aws_lightsail_instance_public_ports,
              aws_lightsail_static_ip_attachment,
              aws_lightsail_disk_attachment,
              aws_lightsail_lb_attachment,
            ],
          key: instance_name,
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { instance_name: =target.name } }
