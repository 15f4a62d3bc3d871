/** The programs that the tests run, as conda-forge packages. `micromamba search -c conda-forge --json NAME` has the values. */

export interface Pin {
  readonly package: string;
  readonly version: string;
  /** By conda's name for the platform: the package's build and its SHA-256. */
  readonly builds: Readonly<Record<string, readonly [build: string, sha256: string]>>;
  /** The program's name in `bin/`. A provider has `provider` instead. */
  readonly program?: string;
  /** Arguments that make the program print its version, so that a copy on PATH can be used. */
  readonly versionArgs?: readonly string[];
  /** The provider's `namespace/type` in a registry. */
  readonly provider?: string;
  /** Packages that the program needs and does not depend on, as `name=version`. */
  readonly extras?: readonly string[];
}

export const PINS = {
  terraform: {
    package: 'terraform',
    version: '1.15.5',
    program: 'terraform',
    versionArgs: ['version'],
    builds: { 'linux-64': ['h76a2195_0', 'd44ba975db5801a2e841c0aebfc1d6743c7010450ab38d196a259102e9cb7c1e'] },
  },
  tofu: {
    package: 'opentofu',
    version: '1.11.5',
    program: 'tofu',
    versionArgs: ['version'],
    builds: { 'linux-64': ['ha770c72_0', 'e960bb0f76a530a78c50a36f9e4cbfc69c64dcf2162382a1d250afa7f8dca27b'] },
  },
  'terraform-oldest': {
    package: 'terraform',
    version: '1.3.9',
    program: 'terraform',
    builds: { 'linux-64': ['ha8f183a_0', '62e7890d979d23d430c25d8786fb754615f658d51866cb672b0c60711cfc9303'] },
  },
  'terraform-too-old': {
    package: 'terraform',
    version: '0.13.7',
    program: 'terraform',
    builds: { 'linux-64': ['ha8f183a_0', '4605e0513216b57b87dc05de413a72031bd2aecbef0f6054828c76ec219bd9c1'] },
  },
  'terraform-ancient': {
    package: 'terraform',
    version: '0.11.14',
    program: 'terraform',
    builds: { 'linux-64': ['h375a9b1_0', '670568b044ce509de4094ef8d7fa7eb3002c1ea44c9057df06fd17afac66ab08'] },
  },
  'tofu-oldest': {
    package: 'opentofu',
    version: '1.9.1',
    program: 'tofu',
    builds: { 'linux-64': ['ha770c72_0', '592abe373187dba6c151423dfaad5beea910fa319398fb62a296ae8cab880e0c'] },
  },
  pulumi: {
    package: 'pulumi-core',
    version: '3.125.0',
    program: 'pulumi',
    versionArgs: ['version'],
    builds: { 'linux-64': ['ha8f183a_0', '37482b5b8b6b31e5f822fde7d46cad144c4f26160a06777fc77d4441c2cd433c'] },
  },
  terragrunt: {
    package: 'terragrunt',
    version: '1.0.6',
    program: 'terragrunt',
    versionArgs: ['--version'],
    builds: { 'linux-64': ['ha8f183a_0', 'bed28a0fdffa2fe633ca62e6219b281c96d24d0df6c4187a02bb34e8ed5318e3'] },
  },
  actionlint: {
    package: 'actionlint',
    version: '1.7.12',
    program: 'actionlint',
    versionArgs: ['-version'],
    builds: { 'linux-64': ['h8bc977c_0', '1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209'] },
  },
  postgres: {
    package: 'postgresql',
    version: '15.18',
    program: 'postgres',
    builds: { 'linux-64': ['hc8e36fb_0', 'd537daabfb12cb967d9b7bea3d190380c813d6cc986f21092555368760e2274c'] },
  },
  vault: {
    package: 'vault',
    version: '2.0.1',
    program: 'vault',
    versionArgs: ['version'],
    builds: { 'linux-64': ['hfc2019e_0', 'c76ca68dffd0ef1a685e5261e1e4ab9b40afc7e45ddc599b39cd65eddaef3f95'] },
  },
  'kube-apiserver': {
    package: 'kubernetes-server',
    version: '1.34.3',
    program: 'kube-apiserver',
    versionArgs: ['--version'],
    builds: { 'linux-64': ['h6950dcc_0', '631a0431adb3dde7c9599b4dc0f8b8b2c53d2c7bb3b1dc558f66adef0024c907'] },
  },
  etcd: {
    package: 'etcd',
    version: '3.4.16',
    program: 'etcd',
    versionArgs: ['--version'],
    builds: { 'linux-64': ['ha8f183a_0', '0ecaf7feef2caa0eb0d9f7fb5054c40a54d269167020ec870f8697617361e8a4'] },
  },
  moto: {
    package: 'moto',
    version: '5.1.22',
    program: 'moto_server',
    extras: ['flask=3.1.3', 'flask-cors=6.0.2'],
    builds: { 'linux-64': ['pyhd8ed1ab_0', '1829b4617fe59707d5ce0352ee1d254db6bd9352e05c5b8c29b92cd254ef9e8d'] },
  },
  'provider-aws': {
    package: 'terraform-provider-aws',
    version: '6.46.0',
    provider: 'hashicorp/aws',
    builds: { 'linux-64': ['h520bb56_0', '63a69da2df254f8d5c4ce76162ad9b1f56f065877875d35cf95828fa5e6af7a7'] },
  },
  'provider-local': {
    package: 'terraform-provider-local',
    version: '2.9.0',
    provider: 'hashicorp/local',
    builds: { 'linux-64': ['h520bb56_0', 'd06723ca6a61c5fc4259156af0c9788b5c5ca09bce9a343d9700f35114826c92'] },
  },
  'provider-external': {
    package: 'terraform-provider-external',
    version: '2.4.0',
    provider: 'hashicorp/external',
    builds: { 'linux-64': ['h520bb56_0', '9462537ae2639209408e26208898ec5deaff9fcf4188d3748d72c9de808d81d9'] },
  },
  'provider-null': {
    package: 'terraform-provider-null',
    version: '3.3.0',
    provider: 'hashicorp/null',
    builds: { 'linux-64': ['h520bb56_0', 'c48b9f9fba825db1e1f1a1c298840a6adf3b136a80284004e72e976d4005813f'] },
  },
  'provider-postgresql': {
    package: 'terraform-provider-postgresql',
    version: '1.26.0',
    provider: 'cyrilgdn/postgresql',
    builds: { 'linux-64': ['h520bb56_1', '5df2cd9c3c5c0429ee9ef3a0b92ca37906cb39314a646df5731304da902b10db'] },
  },
  'provider-kubernetes': {
    package: 'terraform-provider-kubernetes',
    version: '3.1.0',
    provider: 'hashicorp/kubernetes',
    builds: { 'linux-64': ['h520bb56_0', '5e1b98053e45a7c97ac5dbde1236309f6c07d01ecdae23a714491f76f4269b93'] },
  },
  'provider-google': {
    package: 'terraform-provider-google',
    version: '7.33.0',
    provider: 'hashicorp/google',
    builds: { 'linux-64': ['h520bb56_0', 'd24a275c1af2fceca4ec73173a7dd86726eb3bf6303c2ba982dc18bb0b80bd35'] },
  },
  'provider-azurerm': {
    package: 'terraform-provider-azurerm',
    version: '4.74.0',
    provider: 'hashicorp/azurerm',
    builds: { 'linux-64': ['h520bb56_0', '4e27e87d9a8020f281d29ce89740d35e6930e041e02ca248bc2f75512e81cda8'] },
  },
  'provider-helm': {
    package: 'terraform-provider-helm',
    version: '3.1.2',
    provider: 'hashicorp/helm',
    builds: { 'linux-64': ['h520bb56_0', '281e3fe187549cb775ac5f739e835f836f8d95a785de1a55eb3e6a0ee69a9a0f'] },
  },
  'provider-github': {
    package: 'terraform-provider-github',
    version: '5.45.0',
    provider: 'integrations/github',
    builds: { 'linux-64': ['h520bb56_0', 'fd2a74d77fbe2b913aab0babda315a7c971ffd3d3bc82124dbc5b3c8ea52006d'] },
  },
  'provider-vault': {
    package: 'terraform-provider-vault',
    version: '5.9.0',
    provider: 'hashicorp/vault',
    builds: { 'linux-64': ['h520bb56_0', 'e7844b3844a106293a3a47739adf9be63091d2ce1821f63e844c5a3698cf4e4e'] },
  },
  'provider-keycloak': {
    package: 'terraform-provider-keycloak',
    version: '5.7.0',
    provider: 'keycloak/keycloak',
    builds: { 'linux-64': ['h520bb56_0', '271f56de3c266e84f52b9f9bf0405ec7ce59c25cfa1ca713344640afcd14ce7e'] },
  },
} as const satisfies Record<string, Pin>;

/** The installer itself, from its makers' releases, for a machine that has none. */
export const MICROMAMBA = {
  release: 'https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0',
  sha256: {
    'linux-64': '366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3',
  } as Readonly<Record<string, string>>,
};
